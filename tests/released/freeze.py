#!/usr/bin/env python3
"""Prints a Rust program that uses every documented item of the given crates.

Its arguments are the files that `rustdoc --output-format json` writes. docs/development.md has the
commands.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

PRELUDE = [
    "Clone",
    "Copy",
    "Default",
    "Eq",
    "From",
    "Into",
    "IntoIterator",
    "Iterator",
    "Fn",
    "FnMut",
    "FnOnce",
    "Option",
    "Ord",
    "PartialEq",
    "PartialOrd",
    "Send",
    "Sized",
    "String",
    "Sync",
    "Unpin",
    "Vec",
]
# rustdoc names the private module that defines an item. These are the public ones.
PUBLIC_PATHS = {
    "AtomicBool": "std::sync::atomic::AtomicBool",
    "BigUint": "bbbv_generate::BigUint",
    "FromIterator": "FromIterator",
    "NonZeroU64": "std::num::NonZeroU64",
    "OsString": "std::ffi::OsString",
}
# Traits that a program cannot name, or cannot name here.
SKIPPED_TRAITS = {"Freeze", "StructuralPartialEq", "UnsafeUnpin", "TrivialClone"}


class Crate:
    """One crate's documentation, and the Rust that uses it."""

    def __init__(self, file: Path) -> None:
        self.doc: Json = json.loads(file.read_text())
        self.root = self.item(self.doc["root"])
        self.name: str = self.root["name"]
        self.self_type = ""

    def item(self, number: int) -> Json:
        found: Json = self.doc["index"][str(number)]
        return found

    def path(self, path: Json, bindings: str = "") -> str:
        parts = self.doc["paths"][str(path["id"])]["path"]
        name = parts[-1]
        if name in PUBLIC_PATHS:
            text = PUBLIC_PATHS[name]
        elif parts[0].startswith("bbbv"):
            text = f"{parts[0]}::{name}"
        elif parts[0] == "rand":
            text = f"rand::distr::{name}"
        else:
            text = name if name in PRELUDE else f"std::{parts[1]}::{name}"
        arguments = path.get("args") or {}
        if call := arguments.get("parenthesized"):
            inputs = ", ".join(map(self.type, call["inputs"]))
            return f"{text}({inputs})" + self.returns(call["output"])
        angled = arguments.get("angle_bracketed", {"args": [], "constraints": []})
        listed = [one.get("lifetime") or self.type(one["type"]) for one in angled["args"]]
        for one in angled["constraints"]:
            listed.append(f"{one['name']} = {self.type(one['binding']['equality']['type'])}")
        listed += [bindings] if bindings else []
        return text + (f"<{', '.join(listed)}>" if listed else "")

    def returns(self, output: Json | None) -> str:
        return f" -> {self.type(output)}" if output else ""

    def bounds(self, bounds: list[Json]) -> str:
        def bound(one: Json) -> str:
            if "use" in one:
                return "use<>"
            return one.get("outlives") or self.path(one["trait_bound"]["trait"])

        return " + ".join(map(bound, bounds))

    def type(self, node: Json) -> str:
        ((kind, value),) = node.items()
        match kind:
            case "resolved_path":
                return self.path(value)
            case "generic" | "primitive":
                return self.self_type if value == "Self" else str(value)
            case "tuple":
                return f"({', '.join(map(self.type, value))})"
            case "slice":
                return f"[{self.type(value)}]"
            case "array":
                return f"[{self.type(value['type'])}; {value['len']}]"
            case "impl_trait":
                return f"impl {self.bounds(value)}"
            case "borrowed_ref":
                prefix = f"&{value['lifetime'] or ''} {'mut ' if value['is_mutable'] else ''}"
                return prefix + self.type(value["type"])
        raise ValueError(f"no rule for {kind}")

    def generics(self, *lists: Json) -> str:
        names = []
        for one in (param for generics in lists for param in generics["params"]):
            kind = one["kind"].get("type", {})
            if not kind.get("is_synthetic"):
                bounds = self.bounds(kind.get("bounds", []))
                names.append(one["name"] + (f": {bounds}" if bounds else ""))
        return f"<{', '.join(names)}>" if names else ""

    def function(self, item: Json, owner: str, *outer: Json) -> str:
        function = item["inner"]["function"]
        inputs = [(re.sub("^self$", "this", name), of) for name, of in function["sig"]["inputs"]]
        typed = ", ".join(f"{name}: {self.type(of)}" for name, of in inputs)
        generics = self.generics(*outer, function["generics"])
        head = f"{'const ' if function['header']['is_const'] else ''}fn {item['name']}{generics}"
        call = f"{owner}::{item['name']}({', '.join(name for name, _ in inputs)})"
        return f"{head}({typed}){self.returns(function['sig']['output'])} {{ {call} }}"

    def variant(self, item: Json, owner: str) -> str:
        kind, path = item["inner"]["variant"]["kind"], f"{owner}::{item['name']}"
        if kind == "plain":
            return f"_ = {path};"
        if "tuple" in kind:
            types = [self.type(self.item(one)["inner"]["struct_field"]) for one in kind["tuple"]]
            return f"let _: fn({', '.join(types)}) -> {self.self_type} = {path};"
        fields = [self.item(one) for one in kind["struct"]["fields"]]
        checks = [f"let _: &{self.type(f['inner']['struct_field'])} = {f['name']};" for f in fields]
        names = [field["name"] for field in fields] + [".."] * ("non_exhaustive" in item["attrs"])
        return f"if let {path} {{ {', '.join(names)} }} = this {{ {' '.join(checks)} }}"

    def shape(self, item: Json, owner: str, generics: str) -> Iterator[str]:
        """Uses the variants or the fields, and all of them together if no more may be added."""
        is_closed = "non_exhaustive" not in item["attrs"]
        if enum := item["inner"].get("enum"):
            variants = [self.item(one) for one in enum["variants"]]
            lines = [self.variant(one, owner) for one in variants]
            if is_closed:
                patterns = " | ".join(f"{owner}::{one['name']} {{ .. }}" for one in variants)
                lines.append(f"let ({patterns}) = this;")
        else:
            plain = item["inner"]["struct"]["kind"].get("plain", {"fields": []})
            fields = [self.item(one) for one in plain["fields"]]
            lines = [
                f"let _: &{self.type(f['inner']['struct_field'])} = &this.{f['name']};"
                for f in fields
            ]
            if fields and is_closed and not plain["has_stripped_fields"]:
                lines.append(f"let {owner} {{ {', '.join(f['name'] for f in fields)} }} = this;")
        if lines:
            yield f"fn has_its_shape{generics}(this: &{self.self_type}) {{ {' '.join(lines)} }}"

    def trait(self, block: Json) -> str:
        members = [self.item(one) for one in block["items"]]
        bindings = [
            f"{one['name']} = {self.type(one['inner']['assoc_type']['type'])}"
            for one in members
            if "assoc_type" in one["inner"]
        ]
        return self.path(block["trait"], ", ".join(bindings))

    def data_type(self, item: Json) -> Iterator[str]:
        owner = f"{self.name}::{item['name']}"
        inner = item["inner"].get("struct") or item["inner"]["enum"]
        params = [param["name"] for param in inner["generics"]["params"]]
        self.self_type = owner + (f"<{', '.join(params)}>" if params else "")
        yield from self.shape(item, owner, self.generics(inner["generics"]))
        traits = []
        for block in (self.item(one)["inner"]["impl"] for one in inner["impls"]):
            if block["trait"] is None:
                for member in map(self.item, block["items"]):
                    if constant := member["inner"].get("assoc_const"):
                        name = member["name"]
                        yield f"const {name}: {self.type(constant['type'])} = {owner}::{name};"
                    else:
                        yield self.function(member, owner, block["generics"])
            elif (
                not (block["blanket_impl"] or block["is_negative"])
                and block["trait"]["path"].split("::")[-1] not in SKIPPED_TRAITS
                and block["for"].get("resolved_path", {}).get("id") == item["id"]
            ):
                traits.append(self.trait(block))
        # A file stands for any destination, and a byte for any number.
        bounds = " + ".join(sorted(traits)).replace("'_", "'static").replace("<T>", "<u8>")
        concrete = self.self_type.replace("'a", "'static").replace("<W>", "<std::fs::File>")
        if traits:
            yield f"const fn has_its_traits<T: {bounds}>() {{}}"
            yield f"const _: () = has_its_traits::<{concrete}>();"

    def uses(self) -> Iterator[str]:
        for entry in map(self.item, self.root["inner"]["module"]["items"]):
            target = entry["inner"]["use"]
            name, item = target["name"], self.doc["index"].get(str(target["id"]))
            if item is None or item["crate_id"] != 0:
                yield f"use {self.name}::{name};"
            elif "function" in item["inner"]:
                yield self.function(item, self.name)
            elif constant := item["inner"].get("constant"):
                yield f"const {name}: {self.type(constant['type'])} = {self.name}::{name};"
            else:
                module = re.sub("(?<=.)([A-Z])", r"_\1", name).lower()
                yield f"mod {module} {{ {' '.join(self.data_type(item))} }}"


def main() -> None:
    for crate in map(Crate, map(Path, sys.argv[1:])):
        print(f"mod {crate.name.removeprefix('bbbv_')}_crate {{", *crate.uses(), "}\n", sep="\n")


if __name__ == "__main__":
    main()
