title: systemd skipped a setting that it does not know
role: harmless
when:
  any:
    - log:
        contains: [Unknown key name, Unknown lvalue, Unknown key]
        matches: '\.(service|socket|timer|slice|target|mount):\d+\]?:? Unknown'
        excludes: '(kubelet|containerd|crio|docker|k3s|rke2|etcd)[\w-]*\.service'
    - log: { contains: for root device, matches: 'Ignoring .?"noauto' }
explanation: >-
  A packaged unit or the fstab uses an option that this version of systemd has no use for. It says so at every
  reload and carries on.
references:
  - https://github.com/netdata/netdata/issues/16802
  - https://github.com/dkms-project/dkms/pull/225
  - https://github.com/hifiberry/hifiberry-os/pull/32
samples:
  fires:
    - component: systemd
      log: |
        Mar 12 10:05:00 node-a systemd[812]: /lib/systemd/system/fwupd.service:19: Unknown key name 'ProtectProc' in section 'Service', ignoring.
    - note: systemd 219
      component: systemd
      log: |
        Mar 12 10:05:00 node-a systemd[812]: [/usr/lib/systemd/system/rngd.service:9] Unknown lvalue 'ProtectClock' in section 'Service'
  quiet:
    - note: a typing mistake in the kubelet's own unit
      component: systemd
      log: |
        Mar 12 10:05:00 node-a systemd[812]: /etc/systemd/system/kubelet.service.d/20-extra.conf:2: Unknown key name 'Enviroment' in section 'Service', ignoring.
