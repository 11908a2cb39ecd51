title: The folder for Flexvolume plugins was created
role: harmless
when:
  log: { contains: Flexvolume plugin directory at, matches: "does not exist. Recreating" }
explanation: >-
  The controller manager and the kubelet make this folder at start if it is absent. It stays empty unless a Flexvolume
  driver is installed.
references:
  - https://github.com/kubernetes-retired/external-storage/issues/529
samples:
  fires:
    - component: kube-controller-manager
      log: |
        W0312 10:05:00.256965       1 probe.go:268] Flexvolume plugin directory at /usr/libexec/kubernetes/kubelet-plugins/volume/exec/ does not exist. Recreating.
  quiet:
    - component: kubelet
      log: |
        E0312 10:05:00.900785       1 plugins.go:642] Error dynamically probing plugins: Error creating Flexvolume plugin from directory volume, skipping.
