"use strict";const e=require("./tree-sitter-python.wasm.cjs"),t=require("./source-tree.cjs"),n=require("./parser.cjs"),r=/TYPE_CHECKING|__name__|version_info|os\.name/,i=/* @__PURE__ */ new Set([`__repr__`,`__del__`]);function a({type:e,children:[t,n]}){return e===`expression_statement`&&t?.role===`string`&&!n}function o({source:{text:e},start:t}){let n=e.slice(e.lastIndexOf(`
`,t-1)+1,t);return n.trim()===``?`
${n}`:`; `}const s={parse:async t=>(await n.Zt(e.t)).fragment(t,t.text,0),roles:{function:`function_definition`,container:`class_definition`,block:`block`,binding:`assignment`,declaration:`default_parameter typed_default_parameter`,effect:`expression_statement break_statement continue_statement delete_statement`,return:`return_statement`,throw:`raise_statement`,conditional:`if_statement elif_clause while_statement`,call:`call`,binary:`binary_operator boolean_operator comparison_operator`,number:`integer float`,boolean:`true false`,string:`string concatenated_string`,collection:`list tuple set dictionary`,parentheses:`parenthesized_expression`,inert:`import_statement import_from_statement decorator type assert_statement global_statement nonlocal_statement`},isLayout:e=>[`string_start`,`string_end`,`line_continuation`].includes(e.type)||a(e),isNotWorthTesting:function(e){return e.role===`function`?i.has(e.child(`name`)?.text??``):e.role===`throw`?e.text.startsWith(`raise NotImplementedError`):e.role===`conditional`?r.test(e.child(`condition`)?.text??``):e.type===`ellipsis`||e.type===`pass_statement`},coverageExclusion:/pragma: no ?cover/,compileError:/\b(SyntaxError|IndentationError|TabError)\b/,negated:({text:e})=>`not (${e})`,dropped:()=>`pass`,defaultResult:(e,n)=>t.a(n,`None`),emptiedBody:(e,t)=>`return${o(t)}${t.text}`,restoredBody:(e,t,n)=>n.text,markers:function({root:e,log:n,name:r,currentTestFile:i}){let a=`def ${r}(id, seen=set()):
    import os
    line = "%d\\t%s\\n" % (id, ${[...i,`""`].join(` or `)})
    if line not in seen:
        seen.add(line)
        try:
            descriptor = os.open(${n}, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
            os.write(descriptor, line.encode())
            os.close(descriptor)
        except Exception:
            pass
${r}(0)
`,s=e.children.find(({type:e})=>e!==`future_import_statement`);return{before:(e,t)=>`${r}(${t})${o(e)}`,support:s?[t.r(s.start,a)]:[]}}};exports.PYTHON_SOURCE=s;