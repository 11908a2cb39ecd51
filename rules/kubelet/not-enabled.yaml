title: The kubelet on {node} is not running and is not set to start at boot
role: cause
area: kubelet
component: kubelet
per: node
when:
  config:
    name: systemctl.status
    matches: 'Loaded: (loaded \(\S+/kubelet\.service; disabled|masked \(.*kubelet\.service)'
    lacks: 'Active: (active|activating|failed)'
persists: true
confidence: likely
asserts: kubelet.down
explanation: >-
  The unit is disabled or masked. kubeadm starts the kubelet once and only warns about this, so the node works
  until its first reboot.
verify: >-
  On {node}, run `systemctl is-enabled kubelet` and `journalctl -b -u kubelet`.
fix: >-
  Run `systemctl unmask kubelet && systemctl enable --now kubelet`.
references:
  - https://github.com/puppetlabs/puppetlabs-kubernetes/issues/207
samples:
  fires:
    - config: systemctl.status
      text: |
        ○ kubelet.service - kubelet: The Kubernetes Node Agent
             Loaded: loaded (/lib/systemd/system/kubelet.service; disabled; preset: enabled)
             Active: inactive (dead)
  quiet:
    - config: systemctl.status
      text: |
        ● kubelet.service - kubelet: The Kubernetes Node Agent
             Loaded: loaded (/lib/systemd/system/kubelet.service; disabled; preset: enabled)
             Active: active (running)
