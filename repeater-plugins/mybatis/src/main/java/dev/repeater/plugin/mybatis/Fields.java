package dev.repeater.plugin.mybatis;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.ibatis.io.Resources;
import org.jspecify.annotations.Nullable;

/** Stands in a snapshot for an object that is not serializable, as a read-only cache allows. */
final class Fields implements Serializable {
  private static final long serialVersionUID = 1;

  private transient Object object;

  Fields(Object object) {
    this.object = object;
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    Map<String, @Nullable Object> values = new HashMap<>();
    try {
      for (Map.Entry<String, Field> field : fields(object.getClass()).entrySet()) {
        values.put(field.getKey(), field.getValue().get(object));
      }
    } catch (IllegalAccessException e) {
      throw new NotSerializableException(object.getClass().getName());
    }
    out.writeUTF(object.getClass().getName());
    out.writeObject(values);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    Class<?> type = Resources.classForName(in.readUTF());
    Map<String, Field> fields = fields(type);
    try {
      if (type.getSuperclass().getName().equals("java.lang.Record")) {
        Map<?, ?> values = (Map<?, ?>) in.readObject();
        Class<?>[] components =
            fields.values().stream().map(Field::getType).toArray(Class<?>[]::new);
        object =
            create(
                type.getDeclaredConstructor(components),
                fields.keySet().stream().map(values::get).toArray());
        return;
      }
      // Made before its fields are read, since they may lead back to it.
      Constructor<?> simplest =
          Arrays.stream(type.getDeclaredConstructors())
              .min(Comparator.comparingInt(Constructor::getParameterCount))
              .get();
      object = create(simplest, new Object[simplest.getParameterCount()]);
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) in.readObject()).entrySet()) {
        Field field = fields.get((String) entry.getKey());
        Object value = entry.getValue();
        if (field != null) {
          field.set(object, value instanceof Fields ? ((Fields) value).object : value);
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new InvalidObjectException(type.getName());
    }
  }

  private Object readResolve() {
    return object;
  }

  private static Object create(Constructor<?> constructor, @Nullable Object[] arguments)
      throws ReflectiveOperationException {
    Class<?>[] types = constructor.getParameterTypes();
    for (int i = 0; i < types.length; i++) {
      if (arguments[i] == null && types[i].isPrimitive()) {
        arguments[i] = Array.get(Array.newInstance(types[i], 1), 0);
      }
    }
    constructor.setAccessible(true);
    return constructor.newInstance(arguments);
  }

  private static Map<String, Field> fields(Class<?> type) {
    Map<String, Field> fields = new LinkedHashMap<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          field.setAccessible(true);
          fields.put(
              fields.containsKey(field.getName())
                  ? owner.getName() + "." + field.getName()
                  : field.getName(),
              field);
        }
      }
    }
    return fields;
  }
}
