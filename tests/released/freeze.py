#!/usr/bin/env python3
"""Prints a Rust program that uses the documented items which no frozen program uses yet.

Its arguments are the files that `rustdoc --output-format json` writes. docs/development.md has the
commands.
"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

PRELUDE = [
    "Box",
    "Clone",
    "Copy",
    "Default",
    "DoubleEndedIterator",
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
    "Arc": "std::sync::Arc",
    "AtomicBool": "std::sync::atomic::AtomicBool",
    "BigUint": "bbbv_generate::BigUint",
    "FromIterator": "FromIterator",
    "NonZeroU64": "std::num::NonZeroU64",
    "OsString": "std::ffi::OsString",
}
# Traits that a program cannot name, or cannot name here.
SKIPPED_TRAITS = {"Freeze", "StructuralPartialEq", "UnsafeUnpin", "TrivialClone"}
# A file stands for any destination, and a byte for any number or item.
STAND_INS = {
    "'_": "'static",
    "'a": "'static",
    "<& ": "<&'static ",
    "<T>": "<u8>",
    "<T,": "<u8,",
    "<W>": "<std::fs::File>",
}
# Public modules. An item in any other is named from the root of its crate.
PUBLIC_MODULES = {"files", "judge", "oracle", "table", "walk", "wording"}


def squeezed(rust: str) -> str:
    """The text without what rustfmt may change."""
    return re.sub(r"[\s,]", "", rust)


FROZEN = squeezed("".join(file.read_text() for file in Path(__file__).parent.glob("*/api.rs")))


def not_yet_frozen(uses: Iterable[str]) -> str:
    return "\n".join(use for use in uses if squeezed(use) not in FROZEN)


def module(name: str, uses: Iterable[str]) -> Iterator[str]:
    if body := not_yet_frozen(uses):
        yield f"mod {name} {{ {body} }}"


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
            is_in_module = parts[1] in PUBLIC_MODULES and parts[0] != "bbbv_study"
            text = "::".join([*parts[: 2 if is_in_module else 1], name])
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
            case "dyn_trait":
                return f"dyn {' + '.join(self.path(one['trait']) for one in value['traits'])}"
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
        returns = self.returns(function["sig"]["output"])
        lifetimes = typed.count("&") + typed.count("<'")
        if typed.startswith("this: & ") and "& " in returns and lifetimes > 1:
            # A method's result borrows from `self`. A plain function must say so.
            typed, returns = typed.replace("& ", "&'this ", 1), returns.replace("& ", "&'this ")
            generics = f"<'this, {generics[1:-1]}>"
        head = f"{'const ' if function['header']['is_const'] else ''}fn {item['name']}{generics}"
        call = f"{owner}::{item['name']}({', '.join(name for name, _ in inputs)})"
        return f"{head}({typed}){returns} {{ {call} }}"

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
            kind = item["inner"]["struct"]["kind"]
            plain = kind.get("plain", {"fields": []})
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

    def data_type(self, item: Json, owner: str) -> Iterator[str]:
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
        bounds, concrete = " + ".join(sorted(traits)), self.self_type
        for general, particular in STAND_INS.items():
            bounds, concrete = (
                bounds.replace(general, particular),
                concrete.replace(general, particular),
            )
        if traits:
            yield (
                f"const fn has_its_traits<T: {bounds}>() {{}}"
                f"const _: () = has_its_traits::<{concrete}>();"
            )

    def implementation(self, item: Json, owner: str) -> str:
        """Implements a trait with just the methods that it requires today."""
        methods = []
        for member in map(self.item, item["inner"]["trait"]["items"]):
            function = member["inner"]["function"]
            if not function["has_body"]:
                self.self_type, signature = "Self", function["sig"]
                typed = ", ".join(f"{name}: {self.type(of)}" for name, of in signature["inputs"])
                head = f"fn {member['name']}({typed}){self.returns(signature['output'])}"
                methods.append(f"{head} {{ unreachable!() }}")
        return f"struct Own{item['name']}; impl {owner} for Own{item['name']} {{ {' '.join(methods)} }}"

    def uses(self, parent: Json, owner: str) -> Iterator[str]:
        """Uses each item of the module `parent`, whose path is `owner`."""
        for entry in map(self.item, parent["inner"]["module"]["items"]):
            name, item = entry["name"], entry
            if target := entry["inner"].get("use"):
                name, item = target["name"], self.doc["index"].get(str(target["id"]), {})
                if target["is_glob"]:
                    continue
            path, snake_name = f"{owner}::{name}", re.sub("(?<=.)([A-Z])", r"_\1", name).lower()
            if item.get("crate_id") != 0 or "type_alias" in item["inner"]:
                yield f"use {path};"
            elif "module" in item["inner"]:
                yield from module(f"{name}_module", self.uses(item, path))
            elif "function" in item["inner"]:
                yield self.function(item, owner)
            elif "trait" in item["inner"]:
                yield self.implementation(item, path)
            elif constant := item["inner"].get("constant"):
                yield f"const {name}: {self.type(constant['type'])} = {path};"
            else:
                yield from module(f"{snake_name}_type", self.data_type(item, path))


def main() -> None:
    for crate in map(Crate, map(Path, sys.argv[1:])):
        name = f"{crate.name.removeprefix('bbbv_')}_crate"
        print(*module(name, crate.uses(crate.root, crate.name)), "\n")


if __name__ == "__main__":
    main()
