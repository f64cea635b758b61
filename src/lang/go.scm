; Enough for habits and hints. syntax/shapes.def explains the captures.
(statement_list) @block
(for_statement) @loop
(return_statement) @return
(function_declaration name: (_) @declared) @function
(identifier) @name
(field_identifier) @field
[(interpreted_string_literal) (raw_string_literal)] @string
(call_expression) @call
(argument_list) @arguments
