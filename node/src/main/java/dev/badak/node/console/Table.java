package dev.badak.node.console;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.inspect.InspectOptions;
import dev.badak.node.inspect.Inspector;
import dev.badak.node.inspect.TextWidth;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.EnumerableKeys;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.stdlib.collection.CollectionIterator;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.collection.JsSet;
import dev.badak.stdlib.collection.OrderedTable;
import dev.badak.stdlib.family.IterationKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What {@code console.table} draws. */
final class Table {
  private static final int MOST_MEMBERS_IN_A_CELL = 2;

  private final Realm realm;
  private final InspectOptions options;

  /** Each column's cells by row. A row may have none. */
  private final List<Column> columns = new ArrayList<>();

  private record Column(String heading, Map<Integer, String> cells) {
    Column(String heading) {
      this(heading, new HashMap<>());
    }
  }

  private Table(Realm realm, InspectOptions options) {
    this.options = options;
    this.realm = realm;
  }

  /** {@code wanted} lists the columns, or is undefined. */
  static String draw(Realm realm, InspectOptions options, JsObject data, Object wanted) {
    Table table =
        new Table(
            realm, options.with("maxArrayLength", 3).with("breakLength", InspectOptions.UNLIMITED));
    if (data instanceof JsMap map) {
      table.addCollection(map.table.cursor(), IterationKind.ENTRIES);
    } else if (data instanceof JsSet set) {
      table.addCollection(set.table.cursor(), IterationKind.KEYS);
    } else if (data instanceof CollectionIterator iterator) {
      table.addCollection(
          iterator.preview(), iterator.isOverMap() ? iterator.kind() : IterationKind.KEYS);
    } else {
      table.addRecords(data, wanted == UNDEFINED ? null : Access.listFromArrayLike(wanted));
    }
    return table.draw();
  }

  private void addCollection(OrderedTable.@Nullable Cursor cursor, IterationKind kind) {
    boolean hasKeys = kind == IterationKind.ENTRIES;
    Column index = new Column("(iteration index)");
    Column keys = new Column("Key");
    Column values = new Column("Values");
    for (Object key = cursor == null ? null : cursor.next();
        cursor != null && key != null;
        key = cursor.next()) {
      int row = index.cells.size();
      index.cells.put(row, Integer.toString(row));
      if (hasKeys) {
        keys.cells.put(row, cell(key));
      }
      values.cells.put(row, cell(kind == IterationKind.KEYS ? key : cursor.value()));
    }
    columns.addAll(hasKeys ? List.of(index, keys, values) : List.of(index, values));
  }

  private void addRecords(JsObject data, Object @Nullable [] wanted) {
    Column index = new Column("(index)");
    Column primitives = new Column("Values");
    Map<Object, Column> named = new HashMap<>();
    // Columns come in the order that an object would give their keys.
    JsObject order = JsObject.create(null);
    for (Object name : EnumerableKeys.own(data)) {
      int row = index.cells.size();
      index.cells.put(row, name.toString());
      Object value = data.get(Conversions.toPropertyKey(name));
      JsObject record = value instanceof JsObject object ? object : order;
      if (wanted == null && record == order) {
        primitives.cells.put(row, cell(value));
        continue;
      }
      for (Object field : wanted != null ? wanted : EnumerableKeys.own(record)) {
        Object key = Conversions.toPropertyKey(field);
        order.put(key, true);
        Column column = named.computeIfAbsent(key, _ -> new Column(key.toString()));
        if (record != order && record.hasOwn(key)) {
          column.cells.put(row, cell(record.get(key)));
        }
      }
    }
    columns.add(index);
    for (Object key : order.ownKeys()) {
      columns.add(requireNonNull(named.get(key)));
    }
    if (!primitives.cells.isEmpty()) {
      columns.add(primitives);
    }
  }

  private String cell(Object value) {
    boolean isLarge =
        value instanceof JsObject object
            && !(object instanceof JsArray)
            && EnumerableKeys.own(object).length > MOST_MEMBERS_IN_A_CELL;
    return Inspector.inspect(realm, value, options.withDepth(isLarge ? -1 : 0));
  }

  private String draw() {
    int rowCount = columns.getFirst().cells.size();
    List<StringJoiner> rows = new ArrayList<>();
    for (int row = 0; row <= rowCount; row++) {
      rows.add(new StringJoiner(" │ ", "│ ", " │\n"));
    }
    List<String> rules = new ArrayList<>();
    for (Column column : columns) {
      int width = TextWidth.visible(column.heading);
      for (String cell : column.cells.values()) {
        width = Math.max(width, TextWidth.visible(cell));
      }
      rules.add("─".repeat(width + 2));
      for (int row = 0; row <= rowCount; row++) {
        String cell = row == 0 ? column.heading : column.cells.getOrDefault(row - 1, "");
        rows.get(row).add(cell + " ".repeat(width - TextWidth.visible(cell)));
      }
    }
    StringBuilder text = new StringBuilder("┌" + String.join("┬", rules) + "┐\n");
    text.append(rows.removeFirst()).append("├").append(String.join("┼", rules)).append("┤\n");
    rows.forEach(text::append);
    return text.append("└").append(String.join("┴", rules)).append("┘").toString();
  }
}
