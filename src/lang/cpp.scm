; What C++ adds to c.scm.
[(alias_declaration) (using_declaration)] @fixed
(if_statement condition: (condition_clause value: (_) @condition))
(while_statement condition: (condition_clause value: (_) @condition))
(for_range_loop right: (_) @value body: (_) @body) @loop @counted @scope
(for_range_loop declarator: (identifier) @declared)
(for_range_loop type: (_) @typing)
(lambda_expression) @function @scope

(namespace_identifier) @type
(class_specifier name: (_) @declared body: (_)) @class @scope
(alias_declaration name: (_) @declared)
(reference_declarator (identifier) @declared)
(structured_binding_declarator (identifier) @declared) @list
(optional_parameter_declaration declarator: (identifier) @declared)
; `vector<int> v(n)` reads as a function.
(declaration type: (template_type) declarator: (function_declarator declarator: (_) @declared))

(field_declaration default_value: (_) @value)
(init_declarator value: (argument_list (_) @value))
(template_argument_list) @constant
(translation_unit
  (declaration (type_qualifier) declarator: (init_declarator declarator: (identifier)) @constant))
(subscript_argument_list (_) @subscript)
