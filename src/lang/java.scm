; syntax/shapes.def explains the captures.
[(block) (constructor_body)] @block @scope
(switch_block_statement_group) @case
(switch_label) @constant
(block (switch_expression (switch_block (switch_rule (expression_statement) @body))))
[(local_variable_declaration) (explicit_constructor_invocation)] @fixed
(package_declaration) @import
(import_declaration [(scoped_identifier) (identifier)] @module) @import

(if_statement condition: (parenthesized_expression (_) @condition) consequence: (_) @body) @branch
(if_statement alternative: (_) @body)
(while_statement condition: (parenthesized_expression (_) @condition) body: (_) @body) @loop
(do_statement body: (_) @body condition: (parenthesized_expression (_) @condition)) @loop
(for_statement body: (_) @body) @loop @scope
(for_statement condition: (_) @condition) @counted
(for_statement init: (assignment_expression right: (_) @value))
(enhanced_for_statement name: (_) @declared value: (_) @value body: (_) @body) @loop @counted @scope
(ternary_expression condition: (_) @condition)
[(break_statement) (continue_statement)] @jump
(return_statement) @return
(method_declaration type: (_) @typing name: (_) @declared) @function @scope
(method_declaration
  type: [(integral_type) (boolean_type) (floating_point_type) (type_identifier) (generic_type)
         (array_type)]
  body: (_) @returning)
[(constructor_declaration) (lambda_expression)] @function @scope
(class_declaration name: (_) @declared) @class @scope @fixed
(interface_declaration name: (_) @declared) @class @fixed
(enum_declaration name: (_) @declared) @class @fixed
(record_declaration name: (_) @declared) @class @fixed

(identifier) @name
(type_identifier) @type
(field_access field: (_) @field) @member
(method_invocation object: (_) name: (_) @field)
(variable_declarator name: (_) @declared)
(formal_parameter type: (_) @typing name: (_) @declared)
(local_variable_declaration type: (_) @typing)
(field_declaration type: (_) @typing)
(enhanced_for_statement type: (_) @typing)
(catch_formal_parameter name: (_) @declared)
(resource name: (_) @declared)
(enum_constant name: (_) @declared)
(lambda_expression parameters: (identifier) @declared)
(inferred_parameters (identifier) @declared)
(labeled_statement . (identifier) @declared)
(local_variable_declaration declarator: (variable_declarator !value) @unset)
(field_declaration (modifiers "final" @readonly) declarator: (variable_declarator !value))

(variable_declarator value: (_) @value)
(array_initializer (_) @value) @list
(enum_constant arguments: (argument_list (_) @value))
(field_declaration (modifiers "final") type: (integral_type) declarator: (_) @constant)
(dimensions_expr (_) @size)
(assignment_expression left: (_) @target) @assignment
(update_expression (_) @target)
(decimal_integer_literal) @number
(unary_expression operand: (decimal_integer_literal)) @number
[(string_literal) (character_literal)] @string
(binary_expression) @binary
(parenthesized_expression) @parentheses
[(method_invocation) (object_creation_expression)] @call
(argument_list) @arguments
(array_access index: (_) @subscript) @index
