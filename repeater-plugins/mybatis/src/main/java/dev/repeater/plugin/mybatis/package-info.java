/** What MyBatis adds above JDBC: statement ids, and a cache that answers without SQL. */
@NullMarked
package dev.repeater.plugin.mybatis;

import org.jspecify.annotations.NullMarked;
