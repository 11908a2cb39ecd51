// Lists of installed packages: `dpkg -l`, `rpm -qa`, `snap list` and `rpm-ostree status`.

const DEB = /^[ih]i +([^\s:]+)(?::\S+)? +(\S+)/;
const RPM = /^(?!gpg-pubkey)(\S+)-([^-\s]+-[^-\s]+?)(?:\.(?:x86_64|aarch64|noarch|i686|ppc64le|s390x))?(?:\s|$)/;
const SNAP = /^([a-z\d-]+) +(\S+) +x?\d+ (?!.*disabled)/;
/** The deployment that is booted has a bullet, and its block ends at an empty line. */
const BOOTED = /^[●*] +(\S+)(?: .*)?\n((?:.+\n?)*)/m;

function ofOstree(text: string): [string, string][] {
  const [, image, block = ""] = BOOTED.exec(text) ?? [];
  const fields = [
    ...block.matchAll(/^ +(Version|(?:Layered|Local|RemovedBase)Packages|LocalOverrides): (.*?)(?: \(\d{4}-.*\))?$/gm),
  ];
  const named = fields.map(([, name = "", value = ""]): [string, string] => [`system image ${name}`, value]);
  return image === undefined ? [] : [["system image", image], ...named];
}

/** Each name with its version. A kernel is installed in several versions at once, so a name may come twice. */
export function readPackages(text: string): [name: string, version: string][] {
  if (/^Deployments:$/m.test(text)) return ofOstree(text);
  const form = /^[ih]i +\S/m.test(text) ? DEB : /^Name +Version +Rev\b/m.test(text) ? SNAP : RPM;
  const packages = text.split("\n").flatMap((line): [string, string][] => {
    const [, name, version] = form.exec(line) ?? [];
    return name && version ? [[name, version]] : [];
  });
  return packages.sort(([, left], [, right]) => (left < right ? -1 : 1));
}
