title: References between objects
role: risk
area: workload
each: { reading: reference }
per: [namespace, target]
fail:
  where: [{ field: isMissing, is: true }, { field: isNeededToStart, is: true }]
  says: "{kind} {namespace}/{name} needs {target}, which does not exist, so its next pod will not start"
warn:
  where: [{ field: isMissing, is: true }]
  says: "{kind} {namespace}/{name} refers to {target}, which does not exist"
pass: What workloads, autoscalers and routes refer to exists, where the input lists its kind ({count} checked)
explanation: Nothing checks a reference until it is followed, so it can stay broken unnoticed until a restart or a request.
fix: Create {target} again, or correct the reference with `{kubectl} edit {kind} -n {namespace} {name}`.
collect: Run `{kubectl} get deployments,statefulsets,daemonsets,cronjobs,services,ingresses,hpa,pvc,configmaps -A -o yaml` and `{kubectl} get secrets -A`.
references:
  - https://github.com/kubernetes/website/blob/0189ae0f6bf2a79ff2e4bfd5f9ec0da98d64c5d2/content/en/docs/concepts/configuration/configmap.md
samples:
  fires:
    - gives: "fail: Deployment shop/web needs ConfigMap settings, which does not exist, so its next pod will not start"
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: apps/v1
            kind: Deployment
            metadata: { name: web, namespace: shop, uid: d1 }
            spec:
              template:
                spec: { containers: [{ name: web, envFrom: [{ configMapRef: { name: settings } }] }] }
          - { apiVersion: v1, kind: ConfigMap, metadata: { name: kube-root-ca.crt, namespace: shop, uid: c1 } }
    - gives: "warn: Ingress shop/web refers to Service web-v1, which does not exist"
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: networking.k8s.io/v1
            kind: Ingress
            metadata: { name: web, namespace: shop, uid: i1 }
            spec: { defaultBackend: { service: { name: web-v1 } } }
          - { apiVersion: v1, kind: Service, metadata: { name: web, namespace: shop, uid: s1 } }
  quiet:
    - objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: apps/v1
            kind: Deployment
            metadata: { name: web, namespace: shop, uid: d1 }
            spec:
              template:
                spec: { containers: [{ name: web, envFrom: [{ configMapRef: { name: settings } }] }] }
          - { apiVersion: v1, kind: ConfigMap, metadata: { name: settings, namespace: shop, uid: c1 } }
    - note: one ConfigMap that somebody saved is no list of them all
      gives: "not-collected: References between objects"
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: apps/v1
            kind: Deployment
            metadata: { name: web, namespace: shop, uid: d1 }
            spec:
              template:
                spec: { containers: [{ name: web, envFrom: [{ configMapRef: { name: settings } }] }] }
          - { apiVersion: v1, kind: ConfigMap, metadata: { name: flags, namespace: shop, uid: c1 } }
