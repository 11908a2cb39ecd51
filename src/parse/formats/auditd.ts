import { readTimeValue } from "../time/read-stamp.ts";
import type { LineFormat } from "./format.ts";

/** `oc adm node-logs` puts the node's name first, and auditd does so with `node=`. */
const HEADER = /^(?:\S{1,260} )?type=([A-Z_]{2,40})(?:\[\d+\])? msg=audit\((\d+\.\d{3}):\d+\):/;
const DENIAL = /avc: +denied|apparmor="DENIED"/;

/** The Linux audit log, where SELinux and AppArmor say what they refused. */
export const auditd: LineFormat = {
  name: "auditd",
  samples: [
    {
      text: 'type=AVC msg=audit(1710237900.120:64): avc:  denied  { write } for  pid=81 comm="etcd" permissive=0',
      level: "warning",
      time: "2024-03-12T10:05:00.120000Z",
    },
    {
      text: 'node=node-a type=ANOM_ABEND msg=audit(1710237900.120:65): pid=81 comm="crio" sig=11 res=1',
      level: "warning",
      time: "2024-03-12T10:05:00.120000Z",
    },
    {
      text: "type=SERVICE_START msg=audit(1710237900.120:66): pid=1 msg='unit=kubelet res=success'",
      level: "info",
      time: "2024-03-12T10:05:00.120000Z",
    },
  ],
  read(text) {
    const header = HEADER.exec(text);
    if (!header) return undefined;
    const isTrouble = header[1]!.startsWith("ANOM_ABEND") || DENIAL.test(text);
    return { level: isTrouble ? "warning" : "info", stamp: readTimeValue(header[2]!) };
  },
};
