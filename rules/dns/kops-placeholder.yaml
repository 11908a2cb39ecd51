title: The API's DNS record still holds the placeholder address that kops creates
role: symptom
area: dns
when:
  log:
    contains: [placeholder address that kops creates, dial tcp 203.0.113.123]
    matches: 'placeholder address that kops creates|dial tcp 203\.0\.113\.123:'
confidence: possible
asserts: rollout.stalled
explanation: >-
  kops creates the record with 203.0.113.123, and dns-controller replaces that once a control-plane node is up. Ten
  minutes of this are normal. After that, usually the control plane never came up; less often dns-controller may not
  change the zone.
verify: >-
  On a control-plane node run `sudo crictl ps -a`. If etcd and the API server run, read dns-controller's log; if not,
  read theirs.
fix: >-
  Repair whichever of them fails; the record then corrects itself. If dns-controller is refused, check the hosted
  zone's delegation and the control plane's IAM role.
collect: >-
  From a control-plane node: `journalctl -u kops-configuration -u kubelet -u protokube`, /var/log/etcd.log and
  /var/log/kube-apiserver.log.
references:
  - https://github.com/kubernetes/kops/issues/7790
  - https://github.com/kubernetes/kops/issues/2679
samples:
  fires:
    - component: kubectl
      log: |
        Unable to connect to the server: dial tcp 203.0.113.123:443: i/o timeout
    - component: kops
      log: |
        The API DNS IP address is the placeholder address that kops creates: 203.0.113.123.
  quiet:
    - component: kubectl
      log: |
        Unable to connect to the server: dial tcp 203.0.113.12:443: i/o timeout
