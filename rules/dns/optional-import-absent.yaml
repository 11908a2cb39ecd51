title: CoreDNS found no optional configuration to import
role: harmless
when:
  log:
    contains: No files matching import glob pattern
explanation: >-
  The Corefile of k3s and AKS imports a folder for your own additions. It is empty until you create the coredns-custom
  ConfigMap, and CoreDNS says so at every reload check.
references:
  - https://github.com/coredns/helm/issues/216
samples:
  fires:
    - component: coredns
      log: |
        [WARNING] No files matching import glob pattern: /etc/coredns/custom/*.server
  quiet:
    - component: coredns
      log: |
        /etc/coredns/Corefile:3 - Error during parsing: Unknown directive 'imprt'
