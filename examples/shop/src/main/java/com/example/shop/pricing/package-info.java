/** What a basket costs: discounts, tax and shipping. */
@NullMarked
package com.example.shop.pricing;

import org.jspecify.annotations.NullMarked;
