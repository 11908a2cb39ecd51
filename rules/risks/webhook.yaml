title: Webhooks that fail closed
role: risk
area: admission
each: { reading: webhook }
needs: isConclusive
per: service
fail:
  where: [{ field: replicas, is: 0 }, { field: failsClosed, is: true }]
  says: Webhook {webhook} fails closed, and no ready pod stands behind its Service {service}
  fix: Bring back what stood behind the Service. If it was removed on purpose, delete the {kind} {name} too.
warn:
  where: [{ field: replicas, is: 1 }, { field: failsClosed, is: true }, { field: guardsBuiltIn, is: true }]
  says: Webhook {webhook} fails closed, and only one pod stands behind its Service {service}
pass: No webhook for Kubernetes' own resources fails closed on a single pod ({count} checked)
explanation: While the webhook cannot be reached, as when its node is drained, the API server refuses all that it should check.
fix: "Run a second replica on another node, or set `failurePolicy: Ignore` if requests may go unchecked."
collect: Run `{kubectl} get validatingwebhookconfigurations,mutatingwebhookconfigurations,services,pods -A -o yaml`.
references:
  - https://github.com/kubernetes/website/blob/136525cb3783821e5bf66e8a9b273fff6c29edcb/content/en/docs/concepts/cluster-administration/admission-webhooks-good-practices.md
samples:
  fires:
    - gives: "warn: Webhook check.example.org fails closed, and only one pod stands behind its Service policy/gate"
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: admissionregistration.k8s.io/v1
            kind: ValidatingWebhookConfiguration
            metadata: { name: policy }
            webhooks:
              - name: check.example.org
                failurePolicy: Fail
                rules: [{ apiGroups: [""] }]
                clientConfig: { service: { namespace: policy, name: gate } }
          - apiVersion: v1
            kind: Service
            metadata: { name: gate, namespace: policy, uid: s1 }
            spec: { selector: { app: gate } }
          - apiVersion: v1
            kind: Pod
            metadata: { name: gate-0, namespace: policy, labels: { app: gate } }
            status: { phase: Running }
    - gives: "fail: Webhook check.example.org fails closed, and no ready pod stands behind its Service policy/old-gate"
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: admissionregistration.k8s.io/v1
            kind: ValidatingWebhookConfiguration
            metadata: { name: policy }
            webhooks:
              - name: check.example.org
                failurePolicy: Fail
                rules: [{ apiGroups: [example.org] }]
                clientConfig: { service: { namespace: policy, name: old-gate } }
          - apiVersion: v1
            kind: Service
            metadata: { name: gate, namespace: policy, uid: s1 }
            spec: { selector: { app: gate } }
          - apiVersion: v1
            kind: Pod
            metadata: { name: gate-0, namespace: policy, labels: { app: gate } }
            status: { phase: Running }
  quiet:
    - - note: a table shows no labels, so this pod may be the one behind the Service
        gives: "not-collected: Webhooks that fail closed"
        objects: |
          apiVersion: admissionregistration.k8s.io/v1
          kind: ValidatingWebhookConfiguration
          metadata: { name: policy }
          webhooks: [{ name: check.example.org, clientConfig: { service: { namespace: policy, name: gate } } }]
          ---
          apiVersion: v1
          kind: Service
          metadata: { name: gate, namespace: policy, uid: s1 }
          spec: { selector: { app: gate } }
      - objects: |
          NAMESPACE   NAME           READY   STATUS    RESTARTS   AGE
          policy      controller-0   1/1     Running   0          3d
    - note: an operator checks its own custom resources, which can wait for it
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: admissionregistration.k8s.io/v1
            kind: ValidatingWebhookConfiguration
            metadata: { name: policy }
            webhooks:
              - name: check.example.org
                failurePolicy: Fail
                rules: [{ apiGroups: [example.org] }]
                clientConfig: { service: { namespace: policy, name: gate } }
          - apiVersion: v1
            kind: Service
            metadata: { name: gate, namespace: policy, uid: s1 }
            spec: { selector: { app: gate } }
          - apiVersion: v1
            kind: Pod
            metadata: { name: gate-0, namespace: policy, labels: { app: gate } }
            status: { phase: Running }
