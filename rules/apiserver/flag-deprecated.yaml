title: Components were started with deprecated flags
role: harmless
when:
  log: { contains: has been deprecated, matches: 'Flag --\S+ has been deprecated' }
explanation: >-
  The flag is still accepted, and the notice is printed at every start, so it is often the last thing before an
  unrelated exit. Remove the flag before the release that drops it.
references:
  - https://github.com/kubernetes/kubernetes/issues/102619
samples:
  fires:
    - component: kube-apiserver
      log: |
        Flag --insecure-port has been deprecated, This flag will be removed in a future version.
  quiet:
    - component: kube-apiserver
      log: |
        Error: unknown flag: --insecure-port
