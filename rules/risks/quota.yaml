title: Resource quotas
role: risk
area: admission
each: { reading: quota }
# A limit of 0 forbids something on purpose.
unless: [{ field: hard, is: 0 }]
per: [namespace, name]
warn:
  where: [{ field: percent, above: 89 }]
  says: ResourceQuota {namespace}/{name} has {used} of {hard} {resource} in use
pass: "No resource quota is nearly used: the fullest, {namespace}/{name}, has {used} of {hard} {resource} in use"
explanation: The API server refuses what would go over the quota, and a rollout needs room for its extra pods.
fix: Raise it with `{kubectl} edit resourcequota -n {namespace} {name}`, or remove what the namespace no longer needs.
collect: Run `{kubectl} get resourcequotas -A -o yaml`.
references:
  - https://github.com/kubernetes/website/blob/0b32f897b2225ea6ff256c14bea3ce16d3c8a585/content/en/docs/concepts/policy/resource-quotas.md
samples:
  fires:
    - gives: "warn: ResourceQuota shop/compute has 3900Mi of 4Gi requests.memory in use"
      objects: |
        apiVersion: v1
        kind: ResourceQuota
        metadata: { name: compute, namespace: shop }
        status: { hard: { pods: "20", requests.memory: 4Gi }, used: { pods: "9", requests.memory: 3900Mi } }
  quiet:
    - gives: "pass: No resource quota is nearly used: the fullest, shop/objects, has 9 of 20 pods in use"
      objects: |
        apiVersion: v1
        kind: ResourceQuota
        metadata: { name: objects, namespace: shop }
        status: { hard: { pods: "20", services.nodeports: "0" }, used: { pods: "9", services.nodeports: "0" } }
