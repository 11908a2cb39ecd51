title: Some etcd requests took a few tenths of a second
role: harmless
when:
  log:
    contains: took too long
    matches: '(?:apply request took too long\W+took\W+|took too long [(\[])\d+(?:\.\d+)?ms'
    component: etcd
explanation: >-
  etcd warns about every request over 100 ms, which any busy cluster has. Nothing times out before several seconds
  have passed.
references:
  - https://github.com/etcd-io/etcd/issues/12405
samples:
  fires:
    - component: etcd
      log: |
        {"level":"warn","ts":"2024-03-12T10:05:00.932440Z","msg":"apply request took too long","took":"131.2ms","expected-duration":"100ms"}
  quiet:
    - component: etcd
      log: |
        {"level":"warn","ts":"2024-03-12T10:05:00.179371Z","msg":"apply request took too long","took":"4.2s","expected-duration":"100ms"}
