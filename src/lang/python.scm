; syntax/shapes.def explains the captures.
[(module) (block)] @block
[(function_definition) (class_definition) (decorated_definition) (global_statement)
 (nonlocal_statement)] @fixed
(future_import_statement) @import @fixed
(import_statement name: (dotted_name) @module) @import @fixed
(import_statement name: (aliased_import name: (_) @module)) @import @fixed
(import_from_statement module_name: (_) @module) @import @fixed

(if_statement condition: (_) @condition consequence: (_) @body) @branch
(elif_clause condition: (_) @condition consequence: (_) @body) @clause
(else_clause body: (_) @body) @clause
[(except_clause) (finally_clause) (case_clause)] @clause
(case_pattern) @constant
(while_statement condition: (_) @condition body: (_) @body) @loop
(for_statement left: (_) @target right: (_) @value body: (_) @body) @loop @counted
(conditional_expression "if" . (_) @condition)
[(break_statement) (continue_statement)] @jump
(return_statement) @return
(function_definition name: (_) @declared) @function @scope
(lambda) @function @scope
(class_definition name: (_) @declared) @class @scope
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope

(identifier) @name
(attribute attribute: (_) @field) @member
(keyword_argument name: (_) @field)
(assignment left: (identifier) @declared)
(for_statement left: (identifier) @declared)
(for_in_clause left: (identifier) @declared)
(named_expression name: (_) @declared)
(pattern_list (identifier) @declared)
(tuple_pattern (identifier) @declared)
(list_pattern (identifier) @declared)
(list_splat_pattern (identifier) @declared)
(as_pattern_target (identifier) @declared)
(parameters (identifier) @declared)
(lambda_parameters (identifier) @declared)
(typed_parameter . (identifier) @declared)
(default_parameter name: (identifier) @declared)
(typed_default_parameter name: (_) @declared)
(global_statement (identifier) @declared)
(nonlocal_statement (identifier) @declared)
(aliased_import alias: (_) @declared)
(import_statement name: (dotted_name . (identifier) @declared))
(import_from_statement name: (dotted_name (identifier) @declared))

(binary_operator left: (list) right: (_) @size)
(list_comprehension
  (for_in_clause right: (call arguments: (argument_list . (integer) @size .))))
(assignment left: (_) @target) @assignment
(augmented_assignment left: (_) @target) @assignment
(for_in_clause left: (_) @target)
(integer) @number
(unary_operator argument: (integer)) @number
(string) @string
[(binary_operator) (boolean_operator) (comparison_operator)] @binary
(parenthesized_expression) @parentheses
(call) @call
(argument_list) @arguments
(subscript subscript: (_) @subscript) @index
[(list) (tuple) (expression_list) (pattern_list) (tuple_pattern) (list_pattern)] @list
