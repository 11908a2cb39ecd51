title: The k3s or RKE2 agent on {node} cannot reach its server
role: symptom
area: network
per: node
when:
  log:
    contains: failed to get CA certs
    excludes: 'x509|lookup '
lasting: 2m
harmful: true
confidence: possible
asserts: node.unregistered
explanation: >-
  127.0.0.1:6444 is the agent's own load balancer, which closes the connection when no server answers behind it. The
  server's address is wrong, a firewall or proxy is in the way, or the server is down. Certificates play no part yet.
verify: >-
  On {node} run `curl -vk https://<server>:6443/cacerts`, with port 9345 for RKE2.
fix: >-
  Correct the server's URL, or open that port. Names in .local do not resolve for the agent.
references:
  - https://github.com/k3s-io/k3s/issues/6159
  - https://github.com/k3s-io/k3s/issues/1395
samples:
  fires:
    - log: |
        Mar 12 10:05:00 node-a k3s[812]: level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": EOF"
        Mar 12 10:06:10 node-a k3s[812]: level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": EOF"
        Mar 12 10:07:20 node-a k3s[812]: level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": EOF"
        Mar 12 10:08:30 node-a k3s[812]: level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": EOF"
  quiet:
    - log: |
        Mar 12 10:05:00 node-a k3s[812]: level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": x509: certificate signed by unknown authority"
        Mar 12 10:06:10 node-a k3s[812]: level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": x509: certificate signed by unknown authority"
        Mar 12 10:07:20 node-a k3s[812]: level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": x509: certificate signed by unknown authority"
        Mar 12 10:08:30 node-a k3s[812]: level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": x509: certificate signed by unknown authority"
