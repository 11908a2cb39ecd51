title: The memory controller corrected an error
role: harmless
when:
  log:
    component: kernel
    contains: [CE memory, It has been corrected by h/w]
explanation: >-
  ECC memory repaired a flipped bit, so no program saw wrong data. A module that does this often is worth
  replacing, but it does not explain a failure.
references:
  - https://github.com/radiasoft/devops/issues/134
  - https://github.com/prometheus/node_exporter/issues/3511
samples:
  fires:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: EDAC MC0: 1 CE memory read error on CPU_SrcID#0_Ha#0_Chan#2_DIMM#1 (channel:2 slot:1)
  quiet:
    - component: kernel
      log: |
        Mar 12 10:05:00 node-a kernel: EDAC MC0: 1 UE memory read error on CPU_SrcID#0_Ha#0_Chan#2_DIMM#1 (channel:2 slot:1)
