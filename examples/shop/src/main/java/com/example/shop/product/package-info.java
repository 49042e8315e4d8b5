/** The catalogue and its stock. */
@NullMarked
package com.example.shop.product;

import org.jspecify.annotations.NullMarked;
