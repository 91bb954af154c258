id: kopiur
name: kopiur
addon: kopiur
oci: [ghcr.io/home-operations/charts/kopiur]
since: "0.8.0"
source: https://github.com/home-operations/kopiur/blob/c2316f270c4f8f4c03b7884dc5b773f4caa64e8e/deploy/helm/kopiur/Chart.yaml
asOf: "2026-08-13"
note: "The release stamps one number as version and appVersion. Only these two releases were read."
releases:
  - { chart: "0.8.0", app: "0.8.0", kubeVersion: ">=1.32.0-0" }
  - { chart: "0.10.2", app: "0.10.2", kubeVersion: ">=1.32.0-0" }
