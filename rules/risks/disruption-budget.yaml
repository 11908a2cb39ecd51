title: Disruption budgets
role: risk
area: workload
each: { reading: disruption-budget }
# KubeVirt holds an eviction back on purpose, while it migrates the virtual machine.
unless: [{ field: owner, is: VirtualMachineInstance }]
needs: allowed
fail:
  - where: [{ field: overlaps, exists: true }]
    says: PodDisruptionBudgets {namespace}/{name} and {overlaps} cover the same pod, which no drain can then evict
    fix: Narrow one of the two selectors, or delete one budget. `{kubectl} get pdb -n {namespace} -o yaml` shows both.
  - where: [{ field: spare, below: 1 }, { field: expected, above: 0 }]
    says: PodDisruptionBudget {namespace}/{name} would block every drain, as "{demand}" spares no pod of {expected}
    fix: Add a replica, or loosen the budget with `{kubectl} edit pdb -n {namespace} {name}`.
  - where: [{ field: spare, below: 1 }, { field: expected, exists: false }]
    says: PodDisruptionBudget {namespace}/{name} would block every drain, as "{demand}" spares no pod
    fix: Loosen the budget with `{kubectl} edit pdb -n {namespace} {name}`.
warn:
  - where: [{ field: allowed, below: 1 }, { field: expected, above: 0 }]
    says: PodDisruptionBudget {namespace}/{name} would block a drain now, with {healthy} of {expected} pods healthy
  - where: [{ field: allowed, below: 1 }, { field: expected, exists: false }]
    says: PodDisruptionBudget {namespace}/{name} allows no disruption, and would block a drain if it covers any pod
pass: No disruption budget would block a drain ({count} checked)
explanation: A drain waits for as long as a budget refuses an eviction, and an upgrade waits for the drain.
fix: >-
  Before a drain, see that `{kubectl} get pdb -n {namespace} {name}` allows a disruption. If it still does not, find out
  why its pods are not ready: `{kubectl} get pods -n {namespace}`.
collect: Run `{kubectl} get pdb -A -o yaml`.
references:
  - https://github.com/kubernetes/website/blob/0de9a4aac5f238b74c808af89da82ed1aea4971c/content/en/docs/concepts/scheduling-eviction/api-eviction.md
samples:
  fires:
    - gives: 'fail: PodDisruptionBudget shop/db would block every drain, as "minAvailable: 1" spares no pod of 1'
      objects: |
        apiVersion: policy/v1
        kind: PodDisruptionBudget
        metadata: { name: db, namespace: shop }
        spec: { minAvailable: 1 }
        status: { disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1 }
    - gives: "warn: PodDisruptionBudget shop/web would block a drain now, with 2 of 3 pods healthy"
      objects: |
        apiVersion: policy/v1
        kind: PodDisruptionBudget
        metadata: { name: web, namespace: shop }
        spec: { maxUnavailable: 1 }
        status: { disruptionsAllowed: 0, currentHealthy: 2, desiredHealthy: 2, expectedPods: 3 }
    - gives: 'fail: PodDisruptionBudget shop/db would block every drain, as "maxUnavailable: 0" spares no pod'
      objects: |
        NAMESPACE   NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
        shop        db     N/A             0                 0                     12d
    - gives: "fail: PodDisruptionBudgets shop/all and web cover the same pod, which no drain can then evict"
      objects: |
        apiVersion: v1
        kind: List
        items:
          - apiVersion: policy/v1
            kind: PodDisruptionBudget
            metadata: { name: all, namespace: shop }
            spec: { maxUnavailable: 1, selector: {} }
            status: { disruptionsAllowed: 1 }
          - apiVersion: policy/v1
            kind: PodDisruptionBudget
            metadata: { name: web, namespace: shop }
            spec: { maxUnavailable: 1, selector: { matchLabels: { app: web } } }
            status: { disruptionsAllowed: 1 }
          - apiVersion: v1
            kind: Pod
            metadata: { name: web-0, namespace: shop, labels: { app: web } }
            status: { phase: Running }
  quiet:
    - note: it covers no pod, so it holds nothing up
      objects: |
        apiVersion: policy/v1
        kind: PodDisruptionBudget
        metadata: { name: old, namespace: shop }
        spec: { minAvailable: 1 }
        status: { disruptionsAllowed: 0, currentHealthy: 0, desiredHealthy: 1, expectedPods: 0 }
