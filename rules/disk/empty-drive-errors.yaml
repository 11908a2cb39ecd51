title: I/O errors on a CD or floppy drive
role: harmless
when:
  log: { component: kernel, contains: [I/O error, FAILED Result, Sense Key, CDB], matches: '\b(sr|fd)\d+\b' }
explanation: >-
  The drive is empty, or a management console unplugged its virtual CD. No part of a cluster keeps data there.
references:
  - https://github.com/util-linux/util-linux/issues/3012
  - https://github.com/vmware/photon/issues/1067
samples:
  fires:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: Buffer I/O error on dev sr1, logical block 8, async page read
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: blk_update_request: I/O error, dev fd0, sector 0
  quiet:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: Buffer I/O error on dev sda2, logical block 8, async page read
