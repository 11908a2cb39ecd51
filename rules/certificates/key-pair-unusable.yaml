title: "{component} on {node} cannot load its certificate and key"
role: cause
area: certificates
per: [node, component]
when:
  log:
    contains: [private key does not match public key, failed to find any PEM data, data does not contain any valid RSA or ECDSA]
    # A server that reloads its pair sees them differ for a moment while they are being replaced.
    excludes: "key failed with|dynamic_serving_content"
    writtenBy: [etcd, kube-apiserver, kube-controller-manager, kube-scheduler, kubelet]
lasting: 1m
asserts: certificate.invalid
explains:
  - condition: container.crashing
    scope: pod
    within: 10m
    because: It exits when it cannot load its key pair.
  - condition: unit.failing
    scope: node
    because: It exits when it cannot load its key pair.
explanation: >-
  The certificate and the key do not belong together, or one of the files is empty or cut short. This follows a
  renewal that replaced only one of them, a full disk or a power cut.
verify: >-
  On {node}, compare `openssl x509 -noout -pubkey -in <certificate>` with `openssl pkey -pubout -in <key>`.
fix: >-
  Restore both files from one backup, or move both aside and issue them again with `kubeadm init phase certs <name>`.
  Never do that to a CA's own pair.
references:
  - https://github.com/kubernetes/kubernetes/issues/127538
  - https://github.com/aws/amazon-eks-pod-identity-webhook/issues/11
samples:
  fires:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.695626       1 run.go:74] "command failed" err="tls: private key does not match public key"
  quiet:
    - component: kube-apiserver
      log: |
        E0312 10:05:00.500986       1 dynamic_serving_content.go:218] key failed with : tls: private key does not match public key
