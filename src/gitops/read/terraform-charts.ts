import type { ReadError } from "../../model/manifest.ts";
import type { RepositoryFiles } from "./files.ts";
import { attributesOf } from "./hcl.ts";
import { SourceFile } from "./tree.ts";

const INSTALLS = /(^|\.)(chart|repoURL)$|^resource\.argocd_application/;

/**
 * The Terraform and Terragrunt files that install a chart or create an Argo CD Application. Belay does not read what
 * these deploy, so it names them.
 */
export function deployedByTerraform(files: RepositoryFiles, paths: string[]): ReadError[] {
  return paths
    .filter((path) => /\.(tf|tofu|hcl)$/.test(path) && /chart|repoURL|argocd_application/.test(files.text(path)))
    .flatMap((path) => {
      const file = files.read(path);
      const [, value] =
        (file instanceof SourceFile && [...attributesOf(file)].find(([key]) => INSTALLS.test(key))) || [];
      return value
        ? {
            location: value.location,
            reason: "Belay does not read the charts and Applications that Terraform installs",
          }
        : [];
    });
}
