title: The kernel complains about firmware or virtual hardware at boot
role: harmless
when:
  log: { component: kernel, contains: [SMBus base address uninitialized, SMBus Host Controller not enabled, _OSC failed, fail to add MMCONFIG information, ACPI BIOS Error, Spectre V2, Spectre V1] }
explanation: >-
  These lines describe the machine's firmware, sensors and CPU mitigations. They are the same at every boot,
  above all on virtual machines, and nothing in a cluster depends on them.
references:
  - https://github.com/uboslinux/ubos-admin/issues/128
  - https://github.com/burzumishi/linux-baytrail-flexx10/issues/12
samples:
  fires:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: piix4_smbus 0000:00:07.3: SMBus base address uninitialized - upgrade BIOS or use force_addr=0xaddr
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: acpi PNP0A08:00: _OSC failed (AE_ERROR); disabling ASPM
  quiet:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: mce: [Hardware Error]: Machine check events logged
