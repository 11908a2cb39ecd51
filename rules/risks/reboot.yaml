title: Settings that must survive a reboot
role: risk
area: kernel
each: { reading: boot-setting }
per: [setting, afterBoot]
fail:
  - where: [{ field: setting, is: swap }, { field: isKept, is: false }]
    says: Swap on {node} is off, but fstab turns it on at the next boot, and the kubelet will not start
    fix: Comment out the swap line in /etc/fstab.
  - where: [{ field: afterBoot, is: stopped }]
    says: On {node}, {setting} runs but is disabled, and will not start at the next boot
    fix: Enable it with `systemctl enable`.
warn:
  - where: [{ field: afterBoot, exists: false }]
    says: On {node}, {setting} is {now}, and none of the files that are read at boot makes it so
  - where: [{ field: isKept, is: false }]
    says: On {node}, {setting} is {now}, and its files make it {afterBoot} at the next boot
pass: The settings that are shown would survive a reboot ({count} checked)
explanation: What was set by hand is lost at the next boot, often months later and on many nodes at once.
fix: Write the value that is wanted to /etc/sysctl.d, /etc/modules-load.d or /etc/selinux/config.
collect: Run `sos report` on a node.
references:
  - https://github.com/kubernetes/website/blob/0052473509aab1dd5041880dfd2facfdf07f2cf1/content/en/docs/setup/production-environment/container-runtimes.md
samples:
  fires:
    - - gives: "fail: Swap on node-a is off, but fstab turns it on at the next boot, and the kubelet will not start"
        node: node-a
        config: fstab
        text: /swapfile none swap sw 0 0
      - { node: node-a, config: swaps, text: Filename Type Size Used Priority }
      - { node: node-a, config: kubelet.config, text: "cgroupDriver: systemd" }
    - gives: "fail: On node-a, the unit kubelet runs but is disabled, and will not start at the next boot"
      node: node-a
      config: systemctl.status
      text: |
        Loaded: loaded (/lib/systemd/system/kubelet.service; disabled; preset: enabled)
        Active: active (running) since Tue 2025-03-04 09:00:00 UTC; 1h ago
    - - gives: "warn: On node-a, net.ipv4.ip_forward is 1, and its files make it 0 at the next boot"
        node: node-a
        config: sysctl
        text: net.ipv4.ip_forward = 1
      - { node: node-a, config: sysctl.config, text: net.ipv4.ip_forward=0 }
    - - gives: "warn: On node-a, the module br_netfilter is loaded, and none of the files that are read at boot makes it so"
        node: node-a
        config: modules
        text: br_netfilter 32768 0
      - { node: node-a, config: modules.files, text: overlay }
      - { node: node-a, config: kubelet.flags, text: KUBELET_KUBEADM_ARGS="" }
    - gives: "warn: On node-a, SELinux is permissive, and its files make it enforcing at the next boot"
      node: node-a
      config: selinux
      text: |
        Current mode:                   permissive
        Mode from config file:          enforcing
  quiet:
    - - { node: node-a, config: fstab, text: "#/swapfile none swap sw 0 0" }
      - { node: node-a, config: swaps, text: Filename Type Size Used Priority }
      - { node: node-a, config: kubelet.config, text: "cgroupDriver: systemd" }
