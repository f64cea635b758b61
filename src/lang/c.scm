; C, and the part of C++ that is C. syntax/shapes.def explains the captures.
(compound_statement) @block @scope
(case_statement) @case
(case_statement value: (_) @constant)
[(declaration) (type_definition) (struct_specifier) (enum_specifier) (function_definition)
 (preproc_def) (preproc_function_def) (preproc_call) (preproc_if) (preproc_ifdef)] @fixed
(preproc_include path: (_) @module) @import @fixed

(if_statement consequence: (_) @body) @branch
(else_clause (_) @body) @clause
(while_statement body: (_) @body) @loop
(do_statement body: (_) @body condition: (parenthesized_expression (_) @condition)) @loop
(for_statement body: (_) @body) @loop @scope
(for_statement condition: (_) @condition) @counted
(for_statement initializer: (assignment_expression right: (_) @value))
(conditional_expression condition: (_) @condition)
[(break_statement) (continue_statement)] @jump
(return_statement) @return
(function_definition) @function @scope

(identifier) @name
(field_identifier) @field
(type_identifier) @type
(function_definition declarator: (function_declarator declarator: (_) @declared))
(function_definition
  declarator: (pointer_declarator declarator: (function_declarator declarator: (_) @declared)))
(declaration declarator: (identifier) @declared)
(init_declarator declarator: (identifier) @declared)
(array_declarator declarator: (identifier) @declared)
(pointer_declarator declarator: (identifier) @declared)
(parameter_declaration declarator: (identifier) @declared)
(function_definition type: (_) @typing)
(declaration type: (_) @typing)
(parameter_declaration type: (_) @typing)
(enumerator name: (_) @declared)
(enum_specifier name: (_) @declared body: (_))
(struct_specifier name: (_) @declared body: (_))
(struct_specifier body: (_)) @class @scope
(field_declaration type: (_) @typing)
(field_declaration declarator: (field_identifier) @declared)
(array_declarator declarator: (field_identifier) @declared)
(pointer_declarator declarator: (field_identifier) @declared)
(type_definition declarator: (type_identifier) @declared)
(preproc_def name: (_) @declared)
(preproc_function_def name: (_) @declared)
(preproc_params (identifier) @declared)
(preproc_arg) @macro @constant
(compound_statement (declaration declarator: [(identifier) (array_declarator)] @unset))

(init_declarator value: (_) @value)
(initializer_list (_) @value) @list
(array_declarator size: (_) @size @constant)
(enumerator_list) @constant
(assignment_expression left: (_) @target) @assignment
(update_expression argument: (_) @target)
(number_literal) @number
[(string_literal) (char_literal)] @string
(binary_expression) @binary
(parenthesized_expression) @parentheses
(call_expression) @call
(argument_list) @arguments
(subscript_expression) @index
(field_expression) @member
