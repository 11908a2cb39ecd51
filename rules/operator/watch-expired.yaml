title: A watch expired and was started again
role: harmless
when:
  log:
    contains: [too old resource version, The resourceVersion for the provided watch is too old]
explanation: >-
  The API server keeps only a few minutes of changes. A client whose watch is older lists the objects again and goes
  on, losing nothing.
references:
  - https://github.com/kubernetes/kubernetes/issues/22024
  - https://github.com/metallb/metallb/issues/130
samples:
  fires:
    - component: controller
      log: |
        W0312 10:00:00.204518       1 reflector.go:289] watch of *v1.Secret ended with: too old resource version: 48113 (50270)
  quiet:
    - component: controller
      log: |
        W0312 10:00:00.204518       1 reflector.go:289] watch of *v1.Secret ended with: http2: client connection lost
