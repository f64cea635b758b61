; Enough for habits and hints. syntax/shapes.def explains the captures.
(block) @block
[(for_expression) (while_expression) (loop_expression)] @loop
(return_expression) @return
(function_item name: (_) @declared) @function
(identifier) @name
(field_identifier) @field
(string_literal) @string
(call_expression) @call
(arguments) @arguments
