"use strict";const e=require("./tree-sitter-go.wasm.cjs"),t=require("./source-tree.cjs"),n=require("./parser.cjs"),r=/^(\*|\[\]|map\[|chan\b|<-chan\b|func\b|interface\b|error$|any$)/,i=/^(u?int\d*|float\d+|byte|rune|uintptr)$/,a=/^\{\s*return\b[^\n]*\berr\b[^\n]*\s*\}$/;function o(e){return r.test(e)?`nil`:i.test(e)?`0`:e===`string`?`""`:e===`bool`?`false`:`*new(${e})`}function s(e){let t=e.child(`result`);return t?t.type===`parameter_list`?`return ${t.children.flatMap(e=>{let t=e.children.filter(({field:e})=>e===`name`);return Array.from({length:Math.max(1,t.length)},()=>o(e.child(`type`)?.text??``))}).join(`, `)}`:`return ${o(t.text)}`:`return`}const c={parse:async t=>(await n.tn(e.t)).fragment(t,t.text,0),roles:{function:`function_declaration method_declaration func_literal`,block:`block statement_list`,binding:`const_spec var_spec short_var_declaration`,declaration:`field_declaration type_spec`,effect:`expression_statement assignment_statement inc_statement dec_statement break_statement continue_statement`,return:`return_statement`,conditional:`if_statement`,call:`call_expression`,binary:`binary_expression`,number:`int_literal float_literal`,boolean:`true false`,string:`interpreted_string_literal raw_string_literal`,collection:`literal_value`,parentheses:`parenthesized_expression expression_list`,inert:`import_declaration type_declaration array_type defer_statement`},isNotWorthTesting:function(e){return e.role!==`block`||e.field!==`consequence`?!1:e.parent?.child(`condition`)?.text===`err != nil`&&a.test(e.text)},compileError:/\[(build|setup) failed\]/,isCompiled:!0,negated:({text:e})=>`!(${e})`,dropped:({text:e})=>`if false { ${e} }`,defaultResult:function(e,{parent:n}){let r=s(e);return n&&t.a(n,`if true { ${r} }; ${n.text}`,r)},emptiedBody:(e,t)=>`{ if true { ${s(e)} };${t.text.slice(1)}`,restoredBody:(e,t,n)=>`{ if true { ${n.text}; ${s(e)} };${t.text.slice(1)}`,markers:function({root:e,log:n,name:r}){let i=`; import (${r}Fmt "fmt"; ${r}Os "os"; ${r}Sync "sync")`,a=`
var ${r}Seen ${r}Sync.Map

func ${r}(id int) {
	if _, seen := ${r}Seen.LoadOrStore(id, true); seen {
		return
	}
	folder, _ := ${r}Os.Getwd()
	if file, err := ${r}Os.OpenFile(${n}, ${r}Os.O_WRONLY|${r}Os.O_CREATE|${r}Os.O_APPEND, 0600); err == nil {
		${r}Fmt.Fprintf(file, "%d\\t%s\\n", id, folder)
		file.Close()
	}
}
`,o=e.children.find(({type:e})=>e===`package_clause`)?.end??0;return{before:(e,t)=>`${r}(${t}); `,support:[t.r(o,i),t.r(e.source.text.length,a)]}}};exports.GO_SOURCE=c;