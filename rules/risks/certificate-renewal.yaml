title: Certificates that renew by themselves
role: risk
area: certificates
each: { reading: certificate }
needs: percentOfLife
unless: [{ field: renewedBy, exists: false }]
per: [renewedBy, namespace]
fail:
  where: [{ field: daysLeft, below: 0 }, { field: isUsed, is: true }]
  says: The certificate {certificate} ended on {ends}, though {renewedBy} should have renewed it
warn:
  - where: [{ field: daysLeft, below: 0 }]
    says: The certificate {certificate} ended on {ends}, so it is a leftover or {renewedBy} has failed to renew it
  # cert-manager renews at two thirds of a lifetime, OpenShift by four fifths, and the kubelet by nine tenths.
  - where: [{ field: percentOfLife, above: 90 }]
    says: The certificate {certificate} ends in {timeLeft}, on {ends}, and {renewedBy} is late in renewing it
pass: "Certificates that renew by themselves are on time: the first of {count} ends on {ends}, {certificate}"
explanation: >-
  A short life is normal for these, and they are renewed only while the cluster runs. One that has used nine tenths of
  its life has missed its turn.
fix: Read the log and events of {renewedBy} to see why it has not, and look for pending requests with `{kubectl} get csr`.
references:
  - https://github.com/kubernetes/website/blob/136b686f0a98206f58d8344497158ca9ad160e57/content/en/docs/tasks/administer-cluster/kubeadm/kubeadm-certs.md
samples:
  fires:
    - gives: "warn: The certificate in Certificate shop/web ends in 4 days, on 2025-04-01 00:00 UTC, and cert-manager is late in renewing it"
      collectedAt: 2025-03-28T00:00:00Z
      objects: |
        apiVersion: cert-manager.io/v1
        kind: Certificate
        metadata: { name: web, namespace: shop }
        status: { notBefore: "2025-01-01T00:00:00Z", notAfter: "2025-04-01T00:00:00Z" }
  quiet:
    - note: it ends within the month, and its turn has not come
      collectedAt: 2025-03-04T10:00:00Z
      config: certificates
      text: |
        /var/lib/kubelet/pki/kubelet-client-current.pem
        notBefore=Feb 20 10:00:00 2025 GMT
        notAfter=Mar 22 10:00:00 2025 GMT
