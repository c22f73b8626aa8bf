/** The runtime under the generated code. It is no part of the SDK's interface, and may change in any release. */
package io.pushizo.internal;
