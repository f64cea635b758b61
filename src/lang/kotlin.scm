; Enough for habits and hints. syntax/shapes.def explains the captures.
(block) @block
(package_header) @import
[(for_statement) (while_statement) (do_while_statement)] @loop
(return_expression) @return
(function_declaration name: (_) @declared) @function
(identifier) @name
(string_literal) @string
(call_expression) @call
(value_arguments) @arguments
