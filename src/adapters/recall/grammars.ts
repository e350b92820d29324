import type { SgNode } from "@ast-grep/napi";

/** Where a language declares things that have names. A newcomer adds a language by adding one of these. */
export interface Grammar {
  /** Its name in ast-grep; and the package of its parser, unless that is built in. */
  readonly language: string;
  readonly package?: string;
  readonly extensions: readonly string[];
  /** The kinds of node that may declare a symbol. */
  readonly kinds: readonly string[];
  /** The name of such a node within its parent symbol, or nothing if it is a mere local. */
  readonly nameOf: (node: SgNode) => string | undefined;
}

const field = (node: SgNode | null | undefined, name: string): SgNode | undefined => node?.field(name) ?? undefined;
const named = (node: SgNode) => field(node, "name")?.text();
const kindOf = (node: SgNode | null | undefined): string => String(node?.kind() ?? "");
const kinds = (list: string) => list.split(/\s+/);

/** `Cart` for `*Cart[T]`, `&'a mut shop::Cart<T>` and the like. */
const bareType = (type: SgNode | undefined) => /(\w+)\s*$/.exec(type?.text().replace(/(?<=\w)[<[].*$/s, "") ?? "")?.[1];

const FUNCTION = /function|^class$/;

const scriptName = (node: SgNode): string | undefined => {
  const holdsFunction = (part: string) => FUNCTION.test(kindOf(field(node, part)));
  switch (kindOf(node)) {
    case "variable_declarator":
      return holdsFunction("value") || /^(?:program|export_statement)$/.test(kindOf(node.parent()?.parent()))
        ? named(node)
        : undefined;
    case "pair":
      return holdsFunction("value") ? field(node, "key")?.text() : undefined;
    case "assignment_expression":
      return holdsFunction("right")
        ? field(node, "left")
            ?.text()
            .replace(/^module\.exports$/, named(field(node, "right")!) ?? "default")
            .replace(/^(?:module\.)?exports\.|^this\.|prototype\./, "")
        : undefined;
    case "field_definition":
    case "public_field_definition":
      return holdsFunction("value") ? (named(node) ?? field(node, "property")?.text()) : undefined;
    case "export_statement":
      return holdsFunction("value") ? "default" : undefined;
    case "function_expression":
      return kindOf(node.parent()) === "arguments" ? named(node) : undefined;
    default:
      return named(node);
  }
};

const SCRIPT = `function_declaration generator_function_declaration function_expression class_declaration
  method_definition variable_declarator pair assignment_expression export_statement`;
const TYPED = `${SCRIPT} public_field_definition abstract_class_declaration abstract_method_signature function_signature
  interface_declaration type_alias_declaration enum_declaration internal_module`;

export const GRAMMARS: readonly Grammar[] = [
  { language: "TypeScript", extensions: ["ts", "mts", "cts"], kinds: kinds(TYPED), nameOf: scriptName },
  { language: "Tsx", extensions: ["tsx"], kinds: kinds(TYPED), nameOf: scriptName },
  {
    language: "JavaScript",
    extensions: ["js", "jsx", "mjs", "cjs"],
    kinds: kinds(`${SCRIPT} field_definition`),
    nameOf: scriptName,
  },
  {
    language: "python",
    package: "@ast-grep/lang-python",
    extensions: ["py", "pyi"],
    kinds: kinds("function_definition class_definition assignment"),
    nameOf: (node) => {
      if (kindOf(node) !== "assignment") return named(node);
      return [node.parent(), node.parent()?.parent()].some((above) => kindOf(above) === "module")
        ? field(node, "left")?.text()
        : undefined;
    },
  },
  {
    language: "go",
    package: "@ast-grep/lang-go",
    extensions: ["go"],
    kinds: kinds("function_declaration method_declaration type_spec type_alias const_spec var_spec"),
    nameOf: (node) => {
      if (kindOf(node) !== "method_declaration") {
        return node.ancestors().some((above) => kindOf(above) === "block") ? undefined : named(node);
      }
      const receiver = field(node, "receiver")
        ?.children()
        .find((child) => kindOf(child) === "parameter_declaration");
      return [bareType(field(receiver, "type")), named(node)].filter(Boolean).join(".");
    },
  },
  {
    language: "rust",
    package: "@ast-grep/lang-rust",
    extensions: ["rs"],
    kinds: kinds(`function_item function_signature_item struct_item enum_item union_item trait_item impl_item mod_item
      type_item const_item static_item macro_definition`),
    nameOf: (node) => (kindOf(node) === "impl_item" ? bareType(field(node, "type")) : named(node)),
  },
  {
    language: "java",
    package: "@ast-grep/lang-java",
    extensions: ["java"],
    kinds: kinds(`class_declaration interface_declaration enum_declaration record_declaration
      annotation_type_declaration method_declaration constructor_declaration field_declaration`),
    nameOf: (node) => named(kindOf(node) === "field_declaration" ? (field(node, "declarator") ?? node) : node),
  },
];

export const grammarOf = (file: string): Grammar | undefined => {
  const extension = /\.(\w+)$/.exec(file)?.[1]?.toLowerCase() ?? "";
  return GRAMMARS.find(({ extensions }) => extensions.includes(extension));
};
