id: snapshot-controller-home-operations
name: snapshot-controller
addon: snapshot-controller
oci: [ghcr.io/home-operations/charts/snapshot-controller]
since: "0.1.0"
source: https://github.com/home-operations/helm-charts/blob/snapshot-controller-0.1.0/charts/snapshot-controller/Chart.yaml
asOf: "2026-08-07"
note: "Packaged by home-operations, and not by upstream."
releases:
  - { chart: "0.1.0", app: "8.6.0", kubeVersion: ">=1.25.0-0" }
