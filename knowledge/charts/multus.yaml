id: multus
name: multus
addon: multus
oci: [ghcr.io/home-operations/charts/multus]
since: "0.1.0"
source: https://github.com/home-operations/helm-charts/blob/multus-0.1.0/charts/multus/Chart.yaml
asOf: "2026-08-07"
note: "Packaged by home-operations, and not by upstream."
releases:
  - { chart: "0.1.0", app: "4.3.0", kubeVersion: ">=1.25.0-0" }
