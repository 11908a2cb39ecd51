import { describe, expect, test } from "vitest";
import { every, podLog, type Line } from "../scenario.ts";
import { apiObject, incidentsOf, type Changes } from "./library-app.ts";

const said = (text: string, from = 100, to = 300): Line[] => [
  [0, "starting"],
  ...every(5, from, to, (at): Line => [at, text]),
];

const ingress = (name: string, number: number) =>
  apiObject("Ingress", "front", {
    spec: { rules: [{ http: { paths: [{ backend: { service: { name, port: { number } } } }] } }] },
  });

const policy = (app: string, spec: object, name = "fence") =>
  apiObject("NetworkPolicy", name, { spec: { podSelector: { matchLabels: { app } }, ...spec } });
const peer = (app: string) => [{ podSelector: { matchLabels: { app } } }];

const unit = (state: string) => ({
  "node-a.txt": `root@node-a:~# systemctl status kube-proxy\n○ kube-proxy.service - Proxy\n     Loaded: loaded (/etc/systemd/system/kube-proxy.service; enabled)\n     Active: ${state}\n`,
});

const routes = (node: string, ...rows: string[]) => ({
  [`${node}.txt`]: `root@${node}:~# ip route\ndefault via 192.0.2.1 dev eth0\n${rows.join("\n")}\n`,
});

type Case = [what: string, changes: Record<string, Changes>, more?: object[], files?: Record<string, string>];

describe("accuses", () => {
  const lost = said("ERROR dial tcp 10.96.4.11:7000: i/o timeout");
  const cases: [Case, title: string, field: string, step: string][] = [
    [
      ["a selector", { loans: { service: { selector: { app: "loan" } } } }],
      "Service library/loans selects app=loan, which no pod has; the pods of loans have app=loans",
      "spec.selector",
      `"path":"/spec/selector","value":{"app":"loans"}`,
    ],
    [
      ["a selector of another workload", { loans: { service: { selector: { app: "ledger" } } } }],
      "selects app=ledger, which picks pods of ledger that lack its port",
      "spec.selector",
      `{"app":"loans"}`,
    ],
    [
      ["a target port", { loans: { port: { targetPort: 7001 } } }],
      "Service library/loans forwards port 7000 to targetPort 7001, but its pods listen on 7000",
      "spec.ports[0].targetPort",
      `"path":"/spec/ports/0/targetPort","value":7000`,
    ],
    [
      ["a port's name", { loans: { port: { targetPort: "web" } } }],
      "targetPort web",
      "spec.ports[0].targetPort",
      "7000",
    ],
    [
      ["a protocol", { loans: { port: { protocol: "UDP" } } }],
      "has protocol UDP for port 7000, but its pods serve TCP",
      "spec.ports[0].protocol",
      `"value":"TCP"`,
    ],
    [
      ["a Service's own port", { loans: { port: { port: 7070 } } }],
      "Service library/loans has port 7070, but is called on port 7000 by kiosk",
      "spec.ports[0].port",
      `"value":7000`,
    ],
    [
      ["a caller's port", { loans: { env: { LEDGER_ADDR: "ledger:5433" } } }],
      "Deployment library/loans sets env LEDGER_ADDR to ledger:5433, but Service ledger has port 5432",
      "env[LEDGER_ADDR]",
      "kubectl set env deployment -n library loans -c main LEDGER_ADDR=ledger:5432",
    ],
    [
      ["a misspelt name", { kiosk: { env: { LOANS_URL: "http://laons:7000/v2" } } }],
      "laons:7000, but the Service is named loans",
      "env[LOANS_URL]",
      "LOANS_URL=http://loans:7000/v2",
    ],
    [
      ["a wrong namespace", { loans: { env: { LEDGER_ADDR: "ledger.archive.svc:5432" } } }],
      "but Service ledger is in namespace library",
      "env[LEDGER_ADDR]",
      "LEDGER_ADDR=ledger:5432",
    ],
    [
      [
        "an address in a ConfigMap",
        { loans: { container: { env: [], envFrom: [{ configMapRef: { name: "wiring" } }] } } },
        [apiObject("ConfigMap", "wiring", { data: { STORE_HOST: "ledger-old" } })],
      ],
      "ConfigMap library/wiring sets STORE_HOST to ledger-old, but the Service is named ledger",
      "data.STORE_HOST",
      `{"data":{"STORE_HOST":"ledger"}}`,
    ],
    [
      ["a Service that is gone", { ledger: { service: null } }],
      "Service library/ledger does not exist, although Deployment ledger runs and is called by loans",
      "metadata.name",
      "kubectl expose deployment -n library ledger --port=5432",
    ],
    [
      ["a workload scaled to zero", { ledger: { replicas: 0 } }],
      "Deployment library/ledger is scaled to 0 replicas",
      "spec.replicas",
      "kubectl scale deployment -n library ledger --replicas=1",
    ],
    [
      ["an Ingress's port", {}, [ingress("kiosk", 80)]],
      "Ingress library/front routes to port 80 of Service kiosk, which has 8080",
      "spec.rules[0].http.paths[0].backend.service.port.number",
      `"value":8080`,
    ],
    [
      ["an Ingress's Service", {}, [ingress("kiosk-v1", 8080)]],
      "routes to Service kiosk-v1, which does not exist; there is kiosk",
      "spec.rules[0].http.paths[0].backend.service.name",
      `"value":"kiosk"`,
    ],
    [
      [
        "a Route's port",
        {},
        [
          {
            ...apiObject("Route", "front", { spec: { to: { name: "kiosk" }, port: { targetPort: 8443 } } }),
            apiVersion: "route.openshift.io/v1",
          },
        ],
      ],
      "Route library/front routes to port 8443 of Service kiosk, which has 8080",
      "spec.port.targetPort",
      "oc patch route -n library front",
    ],
    [
      [
        "an HTTPRoute's port",
        {},
        [
          {
            ...apiObject("HTTPRoute", "front", { spec: { rules: [{ backendRefs: [{ name: "kiosk", port: 80 }] }] } }),
            apiVersion: "gateway.networking.k8s.io/v1",
          },
        ],
      ],
      "HTTPRoute library/front routes to port 80 of Service kiosk",
      "spec.rules[0].backendRefs[0].port",
      `"value":8080`,
    ],
    [
      ["a policy's peers", {}, [policy("ledger", { ingress: [{ from: peer("kiosk") }] })]],
      "NetworkPolicy library/fence blocks ingress to ledger on port 5432 from loans",
      "spec.ingress",
      "kubectl edit networkpolicy -n library fence",
    ],
    [
      ["a policy's ports", {}, [policy("loans", { policyTypes: ["Egress"], egress: [{ ports: [{ port: 443 }] }] })]],
      "blocks egress from loans to ledger on port 5432",
      "spec.egress",
      "fence",
    ],
    [
      [
        "a policy without DNS",
        {},
        [policy("loans", { policyTypes: ["Egress"], egress: [{ ports: [{ port: 5432 }] }] })],
      ],
      "blocks egress from loans to DNS on port 53",
      "spec.egress",
      "fence",
    ],
    [
      [
        "a DNS policy",
        { loans: { podSpec: { dnsPolicy: "Default" }, log: said("ERROR dial tcp: lookup ledger: no such host") } },
      ],
      "Deployment library/loans has dnsPolicy Default",
      "spec.template.spec.dnsPolicy",
      `"value":"ClusterFirst"`,
    ],
    [
      ["a stopped proxy", {}, [], unit("inactive (dead) since Tue 2024-03-12 10:00:00 UTC; 4min ago")],
      "kube-proxy on node-a is stopped",
      "ActiveState",
      "systemctl enable --now kube-proxy",
    ],
    [
      [
        "a missing route",
        { kiosk: { log: lost }, loans: { node: "node-b" } },
        [],
        {
          ...routes("node-a", "10.8.1.0/24 dev cni0"),
          ...routes("node-b", "10.8.2.0/24 dev cni0", "10.8.1.0/24 via 192.0.2.11 dev eth0"),
        },
      ],
      "Node node-a has no route to 10.8.2.0/24, the pod range of node-b",
      "routes",
      "ip route add 10.8.2.0/24",
    ],
  ];
  test.each(cases.map(([[what, ...input], ...expected]) => ({ what, input, expected })))(
    "$what",
    async ({ input, expected: [title, field, step] }) => {
      const incidents = await incidentsOf(...input);
      expect(incidents.map((incident) => incident.title)).toEqual([expect.stringContaining(title)]);
      expect(incidents[0]!.culprit.field).toBe(field);
      expect(incidents[0]!.nextSteps[0]).toContain(step);
    },
  );
});

test.each<Case>([
  ["the address of a part that is not deployed", {}],
  ["a target port that the settings hold", { loans: { port: { targetPort: 7001 }, env: { LISTEN: ":7001" } } }],
  ["a target port that the log announces", { loans: { port: { targetPort: 7001 }, log: [[0, "Listening on :7001"]] } }],
  ["UDP to a port that is neither probed nor called", { kiosk: { port: { protocol: "UDP" } } }],
  [
    "pods that declare no port, and are probed on another",
    { loans: { container: { ports: [], readinessProbe: { httpGet: { port: 38812 } } } } },
  ],
  ["a target port by its name", { loans: { port: { targetPort: "api" } } }],
  ["any port of a headless Service", { ledger: { service: { clusterIP: "None" }, port: { port: 1 } } }],
  ["an idle workload that nobody calls", { kiosk: { replicas: 0 } }],
  ["an Ingress that fits", {}, [ingress("kiosk", 8080)]],
  [
    "a Service's manifest",
    {},
    [
      {
        ...apiObject("Service", "draft", { spec: { selector: { app: "loan" } } }),
        metadata: { name: "loans-svc", namespace: "library" },
      },
    ],
  ],
  [
    "policies that add up",
    {},
    [policy("ledger", {}), policy("ledger", { ingress: [{ from: peer("loans") }] }, "gate")],
  ],
  ["a proxy unit that has never run", {}, [], unit("inactive (dead)")],
])("acquits %s", async (_, ...input) => {
  expect(await incidentsOf(...input)).toEqual([]);
});

describe("failed calls", () => {
  test.each([
    [".NET", "fail: System.Net.Http.HttpRequestException: Connection refused (ledger:5432)"],
    ["JDBC", "PSQLException: Connection to ledger:5432 refused. Check that the hostname and port are correct"],
    [
      "Python's gRPC",
      "failed to connect to all addresses; last error: UNKNOWN: ipv4:10.96.4.12:5432: Failed to connect to remote host: Connection refused",
    ],
    ["Spring Cloud", "java.lang.IllegalStateException: No instances available for ledger"],
    [
      "Envoy",
      '"GET /rows HTTP/1.1" 503 UH no_healthy_upstream - "-" 0 19 "-" outbound|5432||ledger.library.svc.cluster.local -',
    ],
    ["Python's requests", "ERROR HTTPError: 500 Server Error: Internal Server Error for url: http://ledger:5432/rows"],
  ])("lead to the callee in the words of %s", async (_, text) => {
    const [incident] = await incidentsOf({ loans: { log: said(text) } });
    expect(incident?.culprit.name).toBe("ledger");
  });

  test("are followed through an error that a callee passed on", async () => {
    const log = said("ERROR rpc error: code = Internal desc = dial tcp: lookup archive: no such host");
    const [incident] = await incidentsOf({ kiosk: { log }, loans: { env: { OLD_ROWS_ADDR: "archive:80" } } });
    expect(incident?.culprit).toMatchObject({ name: "loans", field: "env[OLD_ROWS_ADDR]" });
    expect(incident?.affected.map(({ name }) => name)).toContain("kiosk");
  });

  test("to several ready workloads point at the node that these share", async () => {
    const log = [
      ...said("ERROR dial tcp 10.96.4.10:8080: i/o timeout"),
      ...said("ERROR dial tcp 10.96.4.12:5432: i/o timeout"),
    ];
    const [incident] = await incidentsOf({ loans: { log }, kiosk: { node: "node-b" }, ledger: { node: "node-b" } });
    expect(incident?.culprit).toMatchObject({ kind: "Node", name: "node-b" });
  });

  test("to a Service whose name is not found, although it exists, point at the caller", async () => {
    const [incident] = await incidentsOf({ loans: { log: said("ERROR dial tcp: lookup ledger: no such host") } });
    expect(incident).toMatchObject({ culprit: { name: "loans" }, owner: { area: "dns" } });
  });

  test("of an ingress controller lead to the backend that is down", async () => {
    const log = said('192.0.2.7 - - "GET /shelf HTTP/1.1" 503 190');
    const files = podLog("ingress-nginx-controller-6b8f9c7d5-q7w2z", "controller", log, { namespace: "edge" });
    const [incident] = await incidentsOf({ kiosk: { replicas: 0 } }, [ingress("kiosk", 8080)], files);
    expect(incident?.affected.map(({ name }) => name)).toEqual(["kiosk", "ingress-nginx-controller"]);
  });

  test("are over if they stopped soon after the caller had started", async () => {
    const error = "ERROR dial tcp 10.96.4.12:5432: connect: connection refused";
    const liveAfter = async (from: number) => {
      const lines = [
        [0, "starting"],
        ...every(0.5, from, from + 10, (at) => [at, error]),
        [from + 25, "served"],
      ] as Line[];
      const text = lines.map(
        ([at, line]) => `${new Date(Date.UTC(2024, 2, 12, 10) + at * 1000).toISOString()} ${line}\n`,
      );
      const incidents = await incidentsOf({}, [], { "loans.log": text.join("") });
      return incidents.filter(({ status }) => status !== "recovered").length;
    };
    expect([await liveAfter(1), await liveAfter(200)]).toEqual([0, 1]);
  });
});

describe("a Service that keeps calls on their node", () => {
  const lost = said("ERROR dial tcp 10.96.4.11:7000: i/o timeout");

  test.each<[string, string, Line[] | undefined, string[]]>([
    ["is accused when calls fail from a node without its pods", "node-b", lost, ["spec.internalTrafficPolicy"]],
    ["is acquitted when they fail next to its pod", "node-a", lost, []],
    ["is acquitted when none fails", "node-b", undefined, []],
  ])("%s", async (_what, node, log, fields) => {
    const incidents = await incidentsOf({
      kiosk: { log },
      loans: { node, service: { internalTrafficPolicy: "Local" } },
    });
    expect(incidents.flatMap(({ culprit }) => culprit.field ?? [])).toEqual(fields);
  });
});
