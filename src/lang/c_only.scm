; What C has, and C++ has in another form.
(if_statement condition: (parenthesized_expression (_) @condition))
(while_statement condition: (parenthesized_expression (_) @condition))
(subscript_expression index: (_) @subscript)
(translation_unit (declaration declarator: (init_declarator value: (_) @static)))
(translation_unit (declaration (type_qualifier) @readonly))
