; syntax/shapes.def explains the captures.
(program) @block
(statement_block) @block @scope
[(switch_case) (switch_default)] @case
(switch_case value: (_) @constant)
[(lexical_declaration) (variable_declaration) (function_declaration) (class_declaration)
 (export_statement)] @fixed
(hash_bang_line) @import @fixed
(import_statement source: (_) @module) @import @fixed

(if_statement condition: (parenthesized_expression (_) @condition) consequence: (_) @body) @branch
(else_clause (_) @body) @clause
(while_statement condition: (parenthesized_expression (_) @condition) body: (_) @body) @loop
(do_statement body: (_) @body condition: (parenthesized_expression (_) @condition)) @loop
(for_statement body: (_) @body) @loop @scope
(for_statement condition: [(binary_expression) (unary_expression)] @condition) @counted
(for_in_statement right: (_) @value body: (_) @body) @loop @counted @scope
(ternary_expression condition: (_) @condition)
[(break_statement) (continue_statement)] @jump
(return_statement) @return
[(function_declaration) (function_expression) (arrow_function) (method_definition)] @function @scope
(class_declaration name: (_) @declared) @class

[(identifier) (shorthand_property_identifier) (shorthand_property_identifier_pattern)] @name
(property_identifier) @field
(function_declaration name: (_) @declared)
(method_definition name: (_) @declared)
(variable_declarator name: (identifier) @declared)
(for_in_statement left: (identifier) @declared)
(formal_parameters (identifier) @declared)
(arrow_function parameter: (_) @declared)
(catch_clause parameter: (identifier) @declared)
(variable_declarator name: (array_pattern (identifier) @declared))
(for_in_statement left: (array_pattern (identifier) @declared))
(formal_parameters (array_pattern (identifier) @declared))
(array_pattern (array_pattern (identifier) @declared))
(pair_pattern value: (array_pattern (identifier) @declared))
(rest_pattern (identifier) @declared)
(assignment_pattern left: (identifier) @declared)
(pair_pattern value: (identifier) @declared)
(shorthand_property_identifier_pattern) @declared
(import_clause (identifier) @declared)
(import_specifier (identifier) @declared .)
(namespace_import (identifier) @declared)

(variable_declarator value: (_) @value)
(field_definition value: (_) @value)
(assignment_expression left: (_) @target) @assignment
(augmented_assignment_expression left: (_) @target) @assignment
(update_expression argument: (_) @target)
(number) @number
(unary_expression argument: (number)) @number
[(string) (template_string)] @string
(binary_expression) @binary
(parenthesized_expression) @parentheses
[(call_expression) (new_expression)] @call
(arguments) @arguments
(subscript_expression index: (_) @subscript) @index
(member_expression) @member
[(array) (array_pattern)] @list
