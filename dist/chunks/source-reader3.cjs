"use strict";const e=require("./source-tree.cjs"),t=require("./grammar.cjs"),n=/import\.meta\.|NODE_ENV|require\.main|__TEST__/,r=({source:e})=>t.t.test(e.path),i=e=>r(e)?`undefined as any`:`undefined`,a={parse:e=>t.n(e.path,t=>t.fragment(e,e.text,0)),roles:{function:`function_declaration function_expression generator_function generator_function_declaration
      arrow_function method_definition`,container:`class class_declaration abstract_class_declaration internal_module`,block:`statement_block switch_case switch_default`,binding:`variable_declarator assignment_expression field_definition public_field_definition`,declaration:`pair export_specifier enum_declaration`,effect:`expression_statement break_statement continue_statement`,return:`return_statement`,throw:`throw_statement`,conditional:`if_statement while_statement ternary_expression`,call:`call_expression new_expression`,binary:`binary_expression`,number:`number`,boolean:`true false`,string:`string template_string`,collection:`array object`,parentheses:`parenthesized_expression formal_parameters required_parameter`,inert:`import_statement decorator type_annotation type_arguments type_parameters type_alias_declaration
      interface_declaration ambient_declaration literal_type function_signature`},isLayout:({type:e})=>e===`empty_statement`,isNotWorthTesting:e=>e.role===`conditional`&&n.test(e.child(`condition`)?.text??``),isImplicitResult:({field:e,parent:t,role:n})=>e===`body`&&t?.role===`function`&&n!==`block`,coverageExclusion:/(istanbul|c8|v8) ignore|coverage ignore/,compileError:/\berror TS\d+|\bTS\d{4}: |Transform failed|SyntaxError: (Unexpected|Invalid|missing|await)/,negated:({text:e})=>`!(${e})`,dropped:()=>`{}`,defaultResult:(t,n)=>e.a(n,i(n),`undefined`),emptiedBody(e,t){return t.role===`block`?`{ if (Boolean(1)) return ${i(t)};${t.text.slice(1)}`:i(t)},restoredBody:(e,t,n)=>n.role===`block`?n.text:`{ return ${n.text}; }`,markers:function({root:t,log:n,name:i,currentTestFile:a}){let o=r(t)?`: any`:``,s=`
;function ${i}(id${o}) {
  try {
    const self${o} = ${i}, host${o} = globalThis;
    const line = id + '\\t' + (${[...a,`''`].join(` || `)}) + '\\n';
    if (self[line]) return;
    self[line] = true;
    const node = host.process;
    (node.getBuiltinModule ? node.getBuiltinModule('fs') : node.mainModule.require('fs')).appendFileSync(${n}, line);
  } catch (_error) {}
}
${i}(0);
`;return{before:(e,t)=>`;${i}(${t}); `,support:[e.r(t.source.text.length,s)]}}};exports.JAVASCRIPT_SOURCE=a;