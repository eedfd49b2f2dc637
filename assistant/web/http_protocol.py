"""uvicorn's quicker HTTP protocol, with the limit on a request's headers that only its slower one has."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from assistant.engine import limits


class LimitedHeaders(HttpToolsProtocol):
    _head_bytes: int | None = 0  # None while a body is arriving.

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes and self._head_bytes > limits.HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(f"A request's headers can hold at most {limits.HEADER_BYTES // 1024} kB.")

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()
