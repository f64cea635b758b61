package baem.jar;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** What the page and the jar say to each other: the JDK has no JSON, but both have URL encoding. */
final class Form {
    private final Map<String, List<String>> fields = new LinkedHashMap<>();

    static Form decode(String text) throws UnsupportedEncodingException {
        Form form = new Form();
        for (String field : text.split("&")) {
            String[] parts = field.split("=", 2);
            if (parts.length == 2) form.add(parts[0], URLDecoder.decode(parts[1], "UTF-8"));
        }
        return form;
    }

    String encode() throws UnsupportedEncodingException {
        StringJoiner text = new StringJoiner("&");
        for (String name : fields.keySet())
            for (String value : all(name)) text.add(name + "=" + URLEncoder.encode(value, "UTF-8"));
        return text.toString();
    }

    /** Bytes go as Base64. A name that is added again makes a list. */
    Form add(String name, Object value) {
        String text = value instanceof byte[] ? Base64.getEncoder().encodeToString((byte[])value)
                                              : value.toString();
        fields.computeIfAbsent(name, absent -> new ArrayList<>()).add(text);
        return this;
    }

    List<String> all(String name) {
        return fields.getOrDefault(name, Collections.emptyList());
    }

    String text(String name) {
        if (all(name).isEmpty()) throw new IllegalArgumentException("no " + name);
        return all(name).get(0);
    }

    int number(String name) {
        return Integer.parseInt(text(name));
    }

    boolean is(String name) {
        return text(name).equals("true");
    }
}
