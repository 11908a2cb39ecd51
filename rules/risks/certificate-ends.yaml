title: Certificates that nothing renews
role: risk
area: certificates
each: { reading: certificate }
needs: daysLeft
unless: [{ field: renewedBy, exists: true }]
per: [holder, node, ends]
fail:
  - where: [{ field: daysLeft, below: 0 }, { field: isUsed, is: true }]
    says: The certificate {certificate} ended on {ends}
  - where: [{ field: daysLeft, below: 7 }, { field: isUsed, is: true }]
    says: The certificate {certificate} ends in {timeLeft}, on {ends}, and nothing is known to renew it
warn:
  - where: [{ field: daysLeft, below: 0 }]
    says: The certificate {certificate} ended on {ends}, though nothing is seen to depend on it
    fix: Renew it, or delete it if it is a leftover.
  - where: [{ field: daysLeft, below: 30 }]
    says: The certificate {certificate} ends in {timeLeft}, on {ends}, and nothing is known to renew it
pass: "Certificates that nothing renews last another {timeLeft} or more: the first of {count} ends on {ends}, {certificate}"
explanation: From that moment every client that checks it refuses the connection.
fix: >-
  Put a new certificate in its place, and restart what reads it. For kubeadm's, run `kubeadm certs renew all` on each
  control-plane node. k3s and RKE2 renew theirs when they are restarted.
collect: >-
  Run `kubeadm certs check-expiration` on a control-plane node, or `k3s certificate check`. For those in Secrets, run
  `openssl x509 -noout -dates` on each tls.crt, so that no key leaves the cluster, and add the output of `date -u`.
references:
  - https://github.com/kubernetes/website/blob/136b686f0a98206f58d8344497158ca9ad160e57/content/en/docs/tasks/administer-cluster/kubeadm/kubeadm-certs.md
samples:
  fires:
    - gives: "fail: The certificate admin.conf on cp-1 ends in 5 days, on 2025-03-09 10:00 UTC, and nothing is known to renew it (and 1 more)"
      collectedAt: 2025-03-04T10:00:00Z
      node: cp-1
      config: certificates
      text: |
        CERTIFICATE   EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
        admin.conf    Mar 09, 2025 10:00 UTC   5d              ca                      no
        apiserver     Mar 09, 2025 10:00 UTC   5d              ca                      no

        CERTIFICATE AUTHORITY   EXPIRES                  RESIDUAL TIME   EXTERNALLY MANAGED
        ca                      Mar 07, 2034 10:00 UTC   9y              no
    - gives: "warn: The certificate client-admin.crt ends in 20 days, on 2025-03-24 10:00 UTC, and nothing is known to renew it"
      collectedAt: 2025-03-04T10:00:00Z
      config: certificates
      text: "WARN[0000] client-admin.crt: certificate system:admin (ClientAuth) will expire within 120 days at 2025-03-24T10:00:00Z"
    - gives: "fail: The certificate apiserver.crt ended on 2025-03-03 10:00 UTC"
      collectedAt: 2025-03-04T10:00:00Z
      config: certificates
      text: |
        /etc/kubernetes/pki/apiserver.crt
        notBefore=Mar  3 10:00:00 2024 GMT
        notAfter=Mar  3 10:00:00 2025 GMT
    - note: nothing says when this was run but the table itself
      gives: "warn: The certificate apiserver ends in 12 days, on 2025-03-09 10:00 UTC, and nothing is known to renew it"
      config: certificates
      text: apiserver     Mar 09, 2025 10:00 UTC   12d             ca                      no
  quiet:
    - note: it has long ended by now, but had not when it was collected
      gives: "pass: Certificates that nothing renews last another 90 days or more: the first of 1 ends on 2019-04-01 00:00 UTC, without a name"
      collectedAt: 2019-01-01T00:00:00Z
      config: certificates
      text: "Not After : Apr  1 00:00:00 2019 GMT"
