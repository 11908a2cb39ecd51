title: k3s or RKE2 waited for its own server to start
role: harmless
when:
  log:
    contains:
      - Waiting to retrieve kube-proxy configuration
      - Waiting to retrieve agent configuration
    matches: '500 Internal Server Error|503 Service Unavailable'
briefly: 5m
explanation: >-
  The agent asks the server whether it is ready every few seconds, and is answered with an error until etcd and the API
  server are up. It matters only if it does not stop.
references:
  - https://github.com/k3s-io/k3s/issues/3725
  - https://github.com/rancher/rke2/issues/2258
samples:
  fires:
    - log: |
        Mar 12 10:05:00 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
        Mar 12 10:05:05 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
        Mar 12 10:05:10 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
        Mar 12 10:15:00 node-a rke2[812]: level=info msg="Reconciling ETCDSnapshotFile resources"
  quiet:
    - note: it goes on
      log: |
        Mar 12 10:05:00 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
        Mar 12 10:06:00 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
        Mar 12 10:07:00 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
        Mar 12 10:08:00 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
        Mar 12 10:09:00 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
        Mar 12 10:10:00 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
        Mar 12 10:11:00 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
        Mar 12 10:12:00 node-a rke2[812]: level=info msg="Waiting to retrieve kube-proxy configuration; server is not ready: https://127.0.0.1:9345/v1-rke2/readyz: 500 Internal Server Error"
