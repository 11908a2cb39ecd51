title: The kubelet probed a FlexVolume folder that has no driver in it yet
role: harmless
when:
  any:
    - log: { contains: [FlexVolume, Error creating Flexvolume plugin from directory], matches: 'nodeagent~uds' }
    - log: { contains: 'Failed to unmarshal output for command: init' }
explanation: >-
  The kubelet watches a folder for old-style volume drivers. Calico creates its subfolder before it copies the
  driver in, and each probe in between fails with several errors. Other volumes are not affected.
references:
  - https://github.com/kubernetes/kubernetes/issues/106696
samples:
  fires:
    - component: kubelet
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] FlexVolume: driver call failed: executable: /usr/libexec/kubernetes/kubelet-plugins/volume/exec/nodeagent~uds/uds, args: [init], error: executable file not found in $PATH, output: ""
  quiet:
    - component: kubelet
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] FlexVolume: driver call failed: executable: /usr/libexec/kubernetes/kubelet-plugins/volume/exec/example~cifs/cifs, args: [mount], error: exit status 1
