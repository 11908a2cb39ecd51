title: The root file system is mounted with errors=remount-ro
role: harmless
when:
  log: { component: kernel, contains: errors=remount-ro }
explanation: >-
  This is the name of a mount option, printed at every boot. It says what the kernel would do after an error,
  not that there was one.
references:
  - https://github.com/canonical/hotsos/blob/57b256c4ad43/tests/unit/fake_data_root/kubernetes/sos_commands/filesys/findmnt
samples:
  fires:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: EXT4-fs (sda2): re-mounted. Opts: discard,errors=remount-ro
  quiet:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: EXT4-fs (sda2): Remounting filesystem read-only
