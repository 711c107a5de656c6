"""A data folder has one window. A second start hands that window its request, and leaves."""

import hashlib
import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QDir, QLockFile, QObject, Signal

from chromafall_app.shell.handover import Handover
from chromafall_app.storage import folders

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

PATIENCE = 5000  # ms to wait for the first window, which may be starting, busy or closing


class OneWindow(QObject):
    """The first start holds a lock, and listens on a local socket that only the same user can reach."""

    handed = Signal(object)  # a Handover

    def __init__(self) -> None:
        super().__init__()
        folder = os.fsencode(os.path.realpath(folders.data_folder()))
        self._name = f"chromafall-{hashlib.blake2b(folder, digest_size=8).hexdigest()}"
        # It is kept out of the data folder, which may be read-only or shared with another computer.
        self._lock = QLockFile(str(Path(QDir.tempPath(), f"{self._name}.lock")))
        self._lock.setStaleLockTime(0)
        self._server: QLocalServer | None = None

    def hand_over(self, handover: Handover) -> bool:
        """Return True if another window took the request. If that one hangs, this start opens its own."""
        give_up_at = time.monotonic() + PATIENCE / 1000
        while not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            if handover.needs_this_process:
                break
            if self._send(handover):
                return True
            if time.monotonic() > give_up_at:
                break
            time.sleep(0.05)
        return False

    def listen(self) -> None:
        if self._lock.isLocked():
            from PySide6.QtNetwork import QLocalServer

            QLocalServer.removeServer(self._name)  # a killed window leaves its socket behind
            self._server = QLocalServer(self)
            self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            self._server.newConnection.connect(self._accept)
            self._server.listen(self._name)

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _send(self, handover: Handover) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(PATIENCE):
            return False
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(
                -1
            )  # or the first window only blinks in the taskbar
        socket.write(msgspec.json.encode(handover) + b"\n")
        return socket.waitForReadyRead(PATIENCE)

    def _accept(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.readyRead.connect(lambda socket=socket: self._receive(socket))
            socket.disconnected.connect(socket.deleteLater)
            self._receive(socket)

    def _receive(self, socket: "QLocalSocket") -> None:
        if not socket.canReadLine():
            return
        try:
            handover = msgspec.json.decode(socket.readLine().data(), type=Handover)
        except (msgspec.DecodeError, UnicodeError):
            socket.abort()
            return
        socket.write(b"taken\n")
        socket.flush()
        self.handed.emit(handover)
