title: Certificate signing requests
role: risk
area: certificates
each: { reading: signing-request }
needs: minutesPending
per: signer
warn:
  # An approver that works answers within seconds.
  where: [{ field: minutesPending, above: 9 }]
  says: "Signing requests for {signer} are pending: {count}, the oldest for {minutesPending} minutes, from {requestor}"
pass: No certificate signing request has been left pending ({count} checked)
explanation: >-
  A kubelet whose request is not approved cannot join, or keeps a certificate that will run out. Without a serving
  certificate, logs, exec and metrics fail for its node.
fix: >-
  See that the request comes from one of your nodes, and run `{kubectl} certificate approve {name}`. Kubernetes itself
  approves no kubelet serving certificate, so those need an approver of their own.
collect: Run `{kubectl} get csr -o yaml`.
references:
  - https://github.com/kubernetes/website/blob/136b686f0a98206f58d8344497158ca9ad160e57/content/en/docs/tasks/administer-cluster/kubeadm/kubeadm-certs.md
samples:
  fires:
    - gives: "warn: Signing requests for kubernetes.io/kubelet-serving are pending: 2, the oldest for 47 minutes, from system:node:node-b"
      objects: |
        NAME        AGE   SIGNERNAME                      REQUESTOR            REQUESTEDDURATION   CONDITION
        csr-4xk2p   32m   kubernetes.io/kubelet-serving   system:node:node-a   <none>              Pending
        csr-9wq7d   47m   kubernetes.io/kubelet-serving   system:node:node-b   <none>              Pending
  quiet:
    - objects: |
        NAME        AGE   SIGNERNAME                      REQUESTOR            REQUESTEDDURATION   CONDITION
        csr-4xk2p   8s    kubernetes.io/kubelet-serving   system:node:node-a   <none>              Pending
        csr-9wq7d   47m   kubernetes.io/kubelet-serving   system:node:node-b   <none>              Approved,Issued
